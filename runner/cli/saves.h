// Noticing saves. Polling needs no system's own interface, and does not care how an editor saves.
#pragma once

#include "cli/select.h"

typedef struct {
    const Context *context;
    const PuzzleId *named; // or NULL, to follow whichever day is edited
    int includes;          // a file of NUL-terminated paths, that the day was last built from
    uint64_t seen;
    int64_t since_ns;
} Saves;

// Saves count from now on.
Saves saves_start(const Context *context, const PuzzleId *named);

// Also watches whatever that program was built from. A fork may call it.
void saves_follow_build(const Saves *saves, const char *program);

// Returns when a file has changed; and then the second when no more do.
void saves_await(const Saves *saves);
void saves_settle(Saves *saves);
