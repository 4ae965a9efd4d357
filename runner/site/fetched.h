// The hashes of the inputs that were fetched on this machine. With them aoc can tell that an input
// has been edited since, and so that its answers are not the ones the site expects.
#pragma once

#include "workspace/cases.h"

// Adds an input to the list. Call it with the site open, since its lock guards the list.
bool fetched_note(PuzzleId id, Str input, Error *error);

// Whether an input of this puzzle has been fetched here, and the user's is a different one.
// `own` must have been read.
bool fetched_differs(PuzzleId id, const Case *own);
