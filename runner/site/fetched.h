// Which inputs the site has given to this machine, so that an edited one is not taken for its own.
#pragma once

#include "workspace/cases.h"

// Call it with the site open, whose lock guards the list.
bool fetched_note(PuzzleId id, Str input, Error *error);

// Whether an input of this puzzle has been fetched here, and `own`, which has been read, is not
// one.
bool fetched_differs(PuzzleId id, const Case *own);
