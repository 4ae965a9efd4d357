// Checks on how a statement fails.
#pragma once

#include "support/support.h"

// The statement must stop as misuse, at the line that it is on, with `cause` in the message.
#define assert_misuse(cause, ...) check_misuse(FAILURE_OF(__VA_ARGS__), cause, __FILE__, __LINE__)

static inline void check_misuse(AocFailure failure, const char *cause, const char *file, int line) {
    assert_contains(failure.message, cause);
    ck_assert_int_eq(failure.kind, AOC_MISUSED);
    assert_text(failure.file, file);
    ck_assert_int_eq(failure.line, line);
}
