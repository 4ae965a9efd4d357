// `aoc test --random`: a puzzle's variants against each other on generated inputs.
#pragma once

#include "cli/solve.h"

typedef struct {
    Results results; // on the input where they disagreed; none if they never did
    int64_t compared, declined;
    Error error; // why it could not be done
} CrossCheck;

// Stops at the first input on which they disagree, and saves it as a case.
CrossCheck cross_check(const Context *context, PuzzleId id, const SolveOptions *options);
