// `aoc examples`: saving a page's examples, and telling what the cases hold afterwards.
#pragma once

#include "puzzle/examples.h"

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

// Before a guess it fetches the user's input, if it can, since an example looks like that.
// `saved` gets every example that has a text, in order.
bool saved_examples_update(const Workspace *workspace, PuzzleId id, const Page *page,
                           ExamplesOptions options, SavedExamples *saved, Error *error);
