// What the Check suites share.
#pragma once

#include <aoc.h>
#include <aoc/host.h>
#include <check.h>
#include <setjmp.h>

// Ends a suite's file:  TEST_SUITE("str", trims, cuts)
#define TEST_SUITE(name, ...)                           \
    Suite *test_suite(void) {                           \
        const TTest *tests[] = {__VA_ARGS__};           \
        return suite_of(name, tests, AOC_COUNT(tests)); \
    }

Suite *test_suite(void);
Suite *suite_of(const char *name, const TTest *const *tests, ptrdiff_t count);

// Both sides are a Str or a C string.
#define assert_text(actual, expected)                                                         \
    do {                                                                                      \
        Str actual_text = str_of(actual), expected_text = str_of(expected);                   \
        ck_assert_msg(str_eq(actual_text, expected_text), "%s is \"%.300s\", not \"%.300s\"", \
                      #actual, str_cstr(actual_text), str_cstr(expected_text));               \
    } while (0)

#define assert_contains(actual, part)                                             \
    do {                                                                          \
        Str actual_text = str_of(actual);                                         \
        ck_assert_msg(str_contains(actual_text, part), "\"%.300s\" lacks \"%s\"", \
                      str_cstr(actual_text), part);                               \
    } while (0)

// Runs a statement that must fail, and yields the AocFailure.
#define FAILURE_OF(...)                                       \
    ({                                                        \
        if (setjmp(*catch_failure()) == 0) {                  \
            __VA_ARGS__;                                      \
            ck_abort_msg("no failure from %s", #__VA_ARGS__); \
        }                                                     \
        caught_failure();                                     \
    })

jmp_buf *catch_failure(void);
AocFailure caught_failure(void);

// What came of one part of a day.
typedef struct {
    Answer answer;
    const char *text;  // the answer's string, or NULL after a failure
    const char *error; // the failure's message, or NULL
    AocFailureKind kind;
    int64_t line; // of the input
} Solution;

// Runs `.prepare` and one part. `params` is like "row=10 size=20", or NULL.
Solution day_solve(const AocDay *day, int part, const char *input, const char *params);

// An input from the day's generator.
const char *day_generate(const AocDay *day, uint64_t seed, int size, const char *params);

static inline Str repeated(const char *piece, int count) {
    StrBuf all = {0};
    while (count--) strbuf_add(&all, piece);
    return strbuf_str(&all);
}
