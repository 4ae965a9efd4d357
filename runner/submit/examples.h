// The cases that come from a puzzle's page: `example`, and `example2` if part 2 has one of its own.
// Their answers are TRUST_GUESSED. A text or an answer that the user has changed is never replaced.
#pragma once

#include "page/example_guess.h"
#include "workspace/cases.h"

// Saves whatever is still missing, by guesswork; or by the choice that an .ini remembers.
bool examples_guess(const Workspace *workspace, PuzzleId id, const Page *page, Error *error);

// Makes a block the example of both parts, or for `part` 2 of that part alone. `number` counts from
// 1 in example_blocks().
bool examples_choose(const Workspace *workspace, PuzzleId id, const Page *page, int part,
                     int number, Error *error);

// The block that a case's file holds, or NULL.
const CodeBlock *examples_block_in(const Case *input_case, CodeBlocks blocks);
