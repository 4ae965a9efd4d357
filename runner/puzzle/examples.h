// Saving the examples of a puzzle's page as the cases example, example2 and so on. Their answers
// are TRUST_GUESSED. A text or an answer that the user has changed is never replaced.
#pragma once

#include "page/examples.h"
#include "workspace/cases.h"

// Saves whatever is still missing: by the choice that an .ini remembers, or else by guessing.
bool examples_guess(const Workspace *workspace, PuzzleId id, const Page *page, Error *error);

// Makes a block the first example, or for `part` 2 the example of that part. `number` counts from 1
// in example_blocks().
bool examples_choose(const Workspace *workspace, PuzzleId id, const Page *page, int part,
                     int number, Error *error);
