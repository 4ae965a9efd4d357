// Saving the examples of a puzzle's page as the cases example, example2 and so on. Their answers
// are TRUST_GUESSED. A text or an answer that the user has changed is never replaced.
#pragma once

#include "page/examples.h"
#include "workspace/cases.h"

// Saves whatever is still missing: by the choice that an .ini remembers, or else by guessing.
bool examples_guess(const Workspace *workspace, PuzzleId id, const Page *page, Error *error);

typedef struct {
    int block; // its number from 1, or 0 to guess
    int part;  // that the block is the example of
    bool offline;
} ExamplesOptions;

typedef struct {
    Case input_case; // with its .ini read
    ptrdiff_t block; // the number of the block that its text is, or 0 if the text is the user's own
} SavedExample;

typedef Vec(SavedExample) SavedExamples;

// `aoc examples`. Before a guess it fetches the user's input, if it can, since an example looks
// like that. `saved` gets every example that has a text, in order.
bool examples_update(const Workspace *workspace, PuzzleId id, const Page *page,
                     ExamplesOptions options, SavedExamples *saved, Error *error);
