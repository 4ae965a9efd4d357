// Checks on how a statement fails or warns.
#pragma once

#include "support/support.h"

// The statement must stop as misuse, at the line that it is on, with `cause` in the message.
#define assert_misuse(cause, ...) check_misuse(FAILURE_OF(__VA_ARGS__), cause, __FILE__, __LINE__)

// The statement must reject `input` at a line, with `cause` in the message.
#define assert_rejects(input, line, cause, ...) \
    check_rejection(FAILURE_OF(__VA_ARGS__), input, line, cause)

// The statement must draw one warning, at the line that it is on, with `cause` in the message.
#define assert_warns(cause, ...)                  \
    do {                                          \
        listen_for_warnings();                    \
        __VA_ARGS__;                              \
        check_warning(cause, __FILE__, __LINE__); \
    } while (0)

#define assert_no_warning(...)                                \
    do {                                                      \
        listen_for_warnings();                                \
        __VA_ARGS__;                                          \
        ck_assert_msg(heard.count == 0, "%s", heard.message); \
    } while (0)

static struct {
    int count;
    AocCaller caller;
    char message[1024];
} heard;

static inline void hear_warning(AocCaller caller, const char *message) {
    heard.count++;
    heard.caller = caller;
    snprintf(heard.message, sizeof heard.message, "%s", message);
}

static inline void listen_for_warnings(void) {
    heard.count = 0;
    aoc_on_warning(hear_warning);
}

static inline void check_warning(const char *cause, const char *file, int line) {
    ck_assert_msg(heard.count == 1, "line %d drew %d warnings", line, heard.count);
    assert_contains(heard.message, cause);
    assert_text(heard.caller.file, file);
    ck_assert_int_eq(heard.caller.line, line);
}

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
