#include "aoc/fail.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include "aoc/host.h"
#include "attempt.h"

static void (*failure_handler)(const AocFailure *);

typedef struct {
    jmp_buf back;
    Attempt *attempt;
} Catcher;

static _Thread_local Catcher *catcher; // NULL outside attempt_run()

bool attempt_run(Attempt *attempt, void (*work)(void *), void *context) {
    Catcher *outer = catcher, inner = {.attempt = attempt};
    catcher = &inner;
    if (setjmp(inner.back) != 0) {
        catcher = outer;
        return false;
    }
    work(context);
    catcher = outer;
    return true;
}

void aoc_on_failure(void (*handler)(const AocFailure *)) { failure_handler = handler; }

void aoc_vfail(AocFailure failure, const char *format, va_list args) {
    Attempt failed = {failure}; // not on the arena, which may be what ran out
    vsnprintf(failed.message, sizeof failed.message, format, args);
    if (catcher) {
        *catcher->attempt = failed;
        longjmp(catcher->back, 1);
    }
    failure.message = failed.message;
    if (failure_handler) failure_handler(&failure);

    if (failure.file) fprintf(stderr, "%s:%lld: ", failure.file, (long long)failure.line);
    fprintf(stderr, "%s\n", failure.message);
    exit(EXIT_FAILURE);
}

void aoc_fail(AocFailure failure, const char *format, ...) {
    va_list args;
    va_start(args, format);
    aoc_vfail(failure, format, args);
}

void aoc_misuse(AocCaller caller, const char *format, ...) {
    va_list args;
    va_start(args, format);
    aoc_vfail((AocFailure){AOC_MISUSED, .file = caller.file, .line = caller.line}, format, args);
}

int64_t aoc_rejected_line(const AocFailure *failure, Str input) {
    if (!failure->at) return failure->line;
    uintptr_t offset = (uintptr_t)failure->at - (uintptr_t)input.data;
    if (offset > (uintptr_t)input.len) return 0; // a view of something else

    int64_t line = 1 + failure->line;
    for (uintptr_t i = 0; i < offset; i++) line += input.data[i] == '\n';
    return line;
}
