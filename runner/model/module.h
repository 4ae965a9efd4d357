// A module is one solution of one puzzle. Several modules of a puzzle are its variants.
#pragma once

#include "base/words.h"
#include "model/puzzle_id.h"

#define DEFAULT_VARIANT "default"

typedef enum {
    ANSWERS_RETURNED, // by the entries of its AOC_DAY, which are timed one by one
    ANSWERS_PRINTED,  // by a program with its own main(), which is timed as a whole
} AnswerSource;

typedef struct Module {
    PuzzleId id;
    const char *variant;
    const char *title; // from the file's name, or ""
    const char *path;  // its file or folder
    Words sources;
    AnswerSource answers; // a file in days/ shows that it prints them only when it is run
    bool bundled;         // it comes with aoc, and is not in the workspace
    const char *rival;    // another file that claims the same variant, so neither runs; or NULL

    // The puzzle's first variant, whose `.check` this one may borrow; NULL if this is the first.
    const struct Module *first_variant;
} Module;

typedef Vec(Module) Modules;

// Several puzzles, each given by one or more of its variants.
typedef Vec(Modules) Puzzles;
