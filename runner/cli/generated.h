// Inputs from a day's generator.
#pragma once

#include "cli/solve.h"

typedef struct {
    int64_t seed;
    int size; // 0 for the day's sample size, which is then filled in
    Str text;
} Generated;

// Runs the generator of the puzzle's first variant that has one.
bool generated_make(const Context *context, PuzzleId id, const SolveOptions *options,
                    Generated *input, Error *error);

// The same as a case that has been read, and is not stored anywhere.
bool generated_case(const Context *context, PuzzleId id, const SolveOptions *options,
                    Generated *input, Case *subject, Error *error);
