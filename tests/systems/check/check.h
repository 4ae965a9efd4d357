// The part of Check that our suites use, as a header alone. Debian has Check for another
// architecture only if that whole architecture is added to the system, and has none for musl.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    const char *name;
    void (*run)(void);
} TTest;

// A program has one suite with one group, so a single struct serves for all three.
typedef struct {
    const TTest *tests[256];
    int count, failed;
    unsigned seconds;
} Suite, TCase, SRunner;

#define START_TEST(test)                               \
    static void test##_run(void);                      \
    static const TTest test[] = {{#test, test##_run}}; \
    static void test##_run(void)

#define suite_create(name) ((void)(name), (Suite *)calloc(1, sizeof(Suite)))
#define tcase_create(name) suite_create(name)
#define tcase_set_timeout(group, limit) ((group)->seconds = (limit))
#define tcase_add_test(group, test) ((group)->tests[(group)->count++] = (test))
#define suite_add_tcase(suite, group) (*(suite) = *(group))
#define srunner_create(suite) (suite)
#define srunner_run_all(runner, verbosity) check_run(runner)
#define srunner_ntests_failed(runner) ((runner)->failed)
#define srunner_free(runner) free(runner)

// Each test runs in a fork, as it does under Check. $CHECK_SKIP names those to leave out.
static inline void check_run(Suite *suite) {
    for (int i = 0; i < suite->count; i++) {
        const char *skipped = getenv("CHECK_SKIP");
        if (skipped && strstr(skipped, suite->tests[i]->name)) continue;
        pid_t child = fork();
        if (child == 0) {
            setrlimit(RLIMIT_CPU, &(struct rlimit){suite->seconds, suite->seconds});
            suite->tests[i]->run();
            exit(EXIT_SUCCESS);
        }
        int status = -1;
        if (child > 0) waitpid(child, &status, 0);
        suite->failed += status != 0;
        fprintf(stderr, "%s: %s\n", suite->tests[i]->name, status == 0 ? "passed" : "FAILED");
    }
}

#define ck_abort_msg(...)                                                          \
    (fprintf(stderr, "%s:%d: ", __FILE__, __LINE__), fprintf(stderr, __VA_ARGS__), \
     fputc('\n', stderr), _exit(EXIT_FAILURE))
#define ck_assert_msg(condition, ...) ((condition) ? (void)0 : ck_abort_msg(__VA_ARGS__))
#define ck_assert(condition) ck_assert_msg(condition, "%s", #condition)

#define CHECK_COMPARE(Type, format, a, operator, b)                           \
    do {                                                                      \
        Type check_a = (a);                                                   \
        Type check_b = (b);                                                   \
        ck_assert_msg(check_a operator check_b, "%s: " format " and " format, \
                      #a " " #operator" " #b, check_a, check_b);              \
    } while (0)

#define ck_assert_int_eq(a, b) CHECK_COMPARE(intmax_t, "%jd", a, ==, b)
#define ck_assert_int_ne(a, b) CHECK_COMPARE(intmax_t, "%jd", a, !=, b)
#define ck_assert_int_lt(a, b) CHECK_COMPARE(intmax_t, "%jd", a, <, b)
#define ck_assert_int_le(a, b) CHECK_COMPARE(intmax_t, "%jd", a, <=, b)
#define ck_assert_int_gt(a, b) CHECK_COMPARE(intmax_t, "%jd", a, >, b)
#define ck_assert_int_ge(a, b) CHECK_COMPARE(intmax_t, "%jd", a, >=, b)
#define ck_assert_uint_eq(a, b) CHECK_COMPARE(uintmax_t, "%ju", a, ==, b)
#define ck_assert_uint_ne(a, b) CHECK_COMPARE(uintmax_t, "%ju", a, !=, b)
#define ck_assert_uint_lt(a, b) CHECK_COMPARE(uintmax_t, "%ju", a, <, b)
#define ck_assert_uint_le(a, b) CHECK_COMPARE(uintmax_t, "%ju", a, <=, b)
#define ck_assert_uint_gt(a, b) CHECK_COMPARE(uintmax_t, "%ju", a, >, b)
#define ck_assert_uint_ge(a, b) CHECK_COMPARE(uintmax_t, "%ju", a, >=, b)
#define ck_assert_double_eq(a, b) CHECK_COMPARE(double, "%g", a, ==, b)
#define ck_assert_double_eq_tol(a, b, tolerance) \
    CHECK_COMPARE(double, "%g", __builtin_fabs((a) - (b)), <, tolerance)
#define ck_assert_ptr_eq(a, b) CHECK_COMPARE(const void *, "%p", a, ==, b)
#define ck_assert_ptr_ne(a, b) CHECK_COMPARE(const void *, "%p", a, !=, b)
#define ck_assert_ptr_null(a) ck_assert_ptr_eq(a, NULL)
#define ck_assert_ptr_nonnull(a) ck_assert_ptr_ne(a, NULL)
#define ck_assert_str_eq(a, b) ck_assert_int_eq(strcmp(a, b), 0)
#define ck_assert_mem_eq(a, b, size) ck_assert_int_eq(memcmp(a, b, size), 0)
