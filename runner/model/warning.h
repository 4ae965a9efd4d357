// A warning is a doubt about an answer that was still computed: an overflow, a misuse of the
// toolkit, or a warning of the compiler. It changes neither the answer nor the status.
#pragma once

#include <aoc/vec.h>

typedef struct {
    const char *message;
    const char *file; // or NULL
    int64_t line;     // or 0

    // A compiler's guess about the day's memory, which a clean second opinion refutes.
    bool is_suspicion;
} Warning;

typedef Vec(Warning) Warnings;

// Adds a warning, unless the list has one for that place already. Says whether it did.
bool warnings_add(Warnings *warnings, Warning warning);

// Adds a warning, or appends its message to that of the warning at the same place.
void warnings_join(Warnings *warnings, Warning warning);

void warnings_extend(Warnings *warnings, Warnings more);

// Those that are no suspicions.
Warnings warnings_certain(Warnings warnings);
