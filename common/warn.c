#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "aoc/fail.h"

// A program that is doubted in more places than this has been told enough.
enum { MOST_PLACES = 1024 };

static void (*warning_handler)(AocCaller, const char *);
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

// An open-addressed set. It is not on the arena, which the day may release, and it is read without
// the lock, since a line in a loop may warn billions of times.
static _Atomic uint64_t reported[2 * MOST_PLACES];
static _Atomic int reported_count;

static uint64_t place_of(AocCaller caller) {
    return ((uintptr_t)caller.file ^ (uint64_t)caller.line << 44) | (uint64_t)1 << 63;
}

// The entry that holds `place`, or else the empty one where it belongs.
static _Atomic uint64_t *entry_for(uint64_t place) {
    for (uint64_t slot = place * 0x9E3779B97F4A7C15U >> 40;; slot++) {
        _Atomic uint64_t *entry = &reported[slot % AOC_COUNT(reported)];
        uint64_t found = *entry;
        if (found == 0 || found == place) return entry;
    }
}

bool aoc_has_warned(AocCaller caller) {
    return reported_count >= MOST_PLACES || *entry_for(place_of(caller)) == place_of(caller);
}

static bool is_first_warning_at(AocCaller caller) {
    uint64_t place = place_of(caller);
    while (!aoc_has_warned(caller)) {
        if (!atomic_compare_exchange_strong(entry_for(place), &(uint64_t){0}, place)) continue;
        reported_count++;
        return true;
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
    size_t used = strlen(message);
    if (reported_count >= MOST_PLACES)
        snprintf(message + used, sizeof message - used, "; further warnings are left out");

    pthread_mutex_lock(&lock);
    if (warning_handler)
        warning_handler(caller, message);
    else if (caller.file)
        fprintf(stderr, "%s:%d: warning: %s\n", caller.file, caller.line, message);
    else
        fprintf(stderr, "warning: %s\n", message);
    pthread_mutex_unlock(&lock);
}
