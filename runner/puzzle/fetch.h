// `aoc fetch`: getting the user's own input of one puzzle.
#pragma once

#include "workspace/cases.h"

typedef struct {
    bool wait;  // count down to the unlock first
    bool force; // fetch it even if it is there
} FetchOptions;

typedef enum { FETCH_NEW, FETCH_NOT_NEEDED, FETCH_UNCHANGED, FETCH_REPLACED } FetchOutcome;

typedef struct {
    FetchOutcome outcome;
    const char *path;
    const char *old_path; // for FETCH_REPLACED, where the old input is kept
} Fetched;

bool fetch_input(const Workspace *workspace, PuzzleId id, FetchOptions options, Fetched *fetched,
                 Error *error);

// Fails if the saved input is of no use: a file that the user put there may be an error page.
bool fetch_check_saved(const Workspace *workspace, PuzzleId id, Error *error);
