#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

#include "aoc/fail.h"

// A program that is doubted in more places than this has been told enough.
enum { MOST_PLACES = 1024 };

static void (*warning_handler)(AocCaller, const char *);
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

// An open-addressed set. It is not on the arena, which the day may release, and it is read without
// the lock, since a line in a loop may warn billions of times.
static _Atomic uint64_t reported[2 * MOST_PLACES];
static _Atomic int reported_count;

static bool is_first_warning_at(AocCaller caller) {
    uint64_t place = ((uintptr_t)caller.file ^ (uint64_t)caller.line << 44) | (uint64_t)1 << 63;
    for (uint64_t slot = place * 0x9E3779B97F4A7C15U >> 40; reported_count < MOST_PLACES; slot++) {
        _Atomic uint64_t *entry = &reported[slot % AOC_COUNT(reported)];
        uint64_t found = *entry;
        if (found == 0 && atomic_compare_exchange_strong(entry, &found, place)) {
            reported_count++;
            return true;
        }
        if (found == place) break;
    }
    return false;
}

void aoc_on_warning(void (*handler)(AocCaller, const char *)) { warning_handler = handler; }

void aoc_warn(AocCaller caller, const char *format, ...) {
    if (!is_first_warning_at(caller)) return;
    char message[1024];
    va_list args;
    va_start(args, format);
    vsnprintf(message, sizeof message, format, args);
    va_end(args);

    pthread_mutex_lock(&lock);
    if (warning_handler)
        warning_handler(caller, message);
    else if (caller.file)
        fprintf(stderr, "%s:%d: warning: %s\n", caller.file, caller.line, message);
    else
        fprintf(stderr, "warning: %s\n", message);
    pthread_mutex_unlock(&lock);
}
