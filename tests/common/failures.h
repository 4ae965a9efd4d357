// Checks on how a statement fails.
#pragma once

#include "support/support.h"

// The statement must stop as misuse, at the line that it is on, with `cause` in the message.
#define assert_misuse(cause, ...) check_misuse(FAILURE_OF(__VA_ARGS__), cause, __FILE__, __LINE__)

// The statement must reject `input` at a line, with `cause` in the message.
#define assert_rejects(input, line, cause, ...) \
    check_rejection(FAILURE_OF(__VA_ARGS__), input, line, cause)

static inline void check_rejection(AocFailure failure, Str input, int line, const char *cause) {
    assert_contains(failure.message, cause);
    ck_assert_int_eq(failure.kind, AOC_REJECTED);
    ck_assert_int_eq(aoc_rejected_line(&failure, input), line);
}

static inline void check_misuse(AocFailure failure, const char *cause, const char *file, int line) {
    assert_contains(failure.message, cause);
    ck_assert_int_eq(failure.kind, AOC_MISUSED);
    assert_text(failure.file, file);
    ck_assert_int_eq(failure.line, line);
}
