// `aoc test`, and the examples that `aoc watch` runs: days against their cases' answers.
#pragma once

#include "solve/solve.h"

typedef struct {
    SolveOptions solve;
    const char *only_case; // or NULL for every case
} TestOptions;

// Runs every given variant on every case of its puzzle that has an answer. Any other case gets a
// result that says why it was skipped.
Results test_cases(const Workspace *workspace, Puzzles puzzles, const TestOptions *options);

// A module's example… and test… cases that have a text, also those that have no answer yet.
Cases test_examples_of(const Workspace *workspace, const Module *module);

// Reads one of those, and runs a build on it.
Result test_example(const Workspace *workspace, const Build *build, Case *example,
                    SolveOptions options);

// Counts of parts.
typedef struct {
    int64_t passed, failed, skipped;
    int64_t missed_guesses; // these neither pass nor fail
} Tally;

Tally test_tally(Results results);
