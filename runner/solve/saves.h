// Notices saves by polling, which works on every system and however an editor saves.
#pragma once

#include "workspace/modules.h"

typedef struct {
    int year;              // the one that a bare day number means
    bool only_that_year;   // ignore the days of other years
    const PuzzleId *named; // or NULL, to follow whichever day is edited
    const char *input;     // a further file to watch, or NULL
} SavesOptions;

typedef struct {
    const Workspace *workspace;
    SavesOptions options;
    int includes; // a file of NUL-terminated paths, that the day was last built from
    uint64_t seen;
    int64_t since_ns;
} Saves;

// Saves count from now on.
bool saves_start(const Workspace *workspace, SavesOptions options, Saves *saves, Error *error);

// Also watches whatever that program was built from. A fork may call it.
void saves_follow_build(const Saves *saves, const char *program);

// Returns when a file has changed.
void saves_await(const Saves *saves);

// Returns when no more files are changing. Saves count from then on.
void saves_settle(Saves *saves);
