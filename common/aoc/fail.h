// The one way in which the toolkit and days stop. Under `aoc` a failure ends the step and is
// reported; in a program of your own it is printed, and the program exits with status 1.
#pragma once // IWYU pragma: private, include <aoc.h>

#include <stdarg.h>

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    AOC_REJECTED,  // the input is wrong
    AOC_DECLINED,  // the input is fine, but too large for this variant
    AOC_MISUSED,   // the program is wrong
    AOC_EXHAUSTED, // memory ran out
} AocFailureKind;

typedef struct {
    AocFailureKind kind;
    const char *message;
    const char *file;  // the source file at fault, or NULL
    const char *at;    // the byte of the input at fault, or NULL
    int64_t line;      // of `file`; else the lines below `at`; else of the input, or 0 for none
    const char *param; // the name of the parameter at fault, or NULL
} AocFailure;

// Replaces the default handling. The handler must not return; it may be called on any thread.
void aoc_on_failure(void (*handler)(const AocFailure *)) AOC_LINK(on_failure);

// Stops with `failure`, whose message is made from the format.
AOC_NORETURN void aoc_fail(AocFailure failure, const char *format, ...) AOC_LINK(fail)
    AOC_PRINTF(2);
AOC_NORETURN void aoc_vfail(AocFailure failure, const char *format, va_list args) AOC_LINK(vfail)
    __attribute__((format(printf, 2, 0)));

#ifdef __cplusplus
}
#endif
