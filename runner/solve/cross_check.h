// `aoc test --random`: runs a puzzle's variants against each other on generated inputs.
#pragma once

#include "solve/solve.h"

typedef struct {
    SolveOptions solve;
    const char *variant; // compare only this one with the reference; or NULL for all
    int64_t rounds;
    int64_t seed; // of the first input
    int size;     // of the last input; 0 for the day's sample size
} CrossCheckOptions;

typedef struct {
    Results results; // on the input where they disagreed; none if they never did
    int64_t agreed;  // the number of inputs on which answers were compared and were the same
    int64_t skipped; // the number on which at most one variant answered
    Warnings warnings;
    Error error; // why it could not be done. EXIT_USAGE means no generator, or only one variant
} CrossCheck;

// Takes all of a puzzle's variants. Stops at the first input on which they disagree, and saves it
// as a case.
CrossCheck cross_check(const Workspace *workspace, Modules variants,
                       const CrossCheckOptions *options);
