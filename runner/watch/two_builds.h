// The two builds that `aoc watch` makes of a save at the same time. A quick, unoptimised one shows
// compile errors and answers the examples; the optimised one is for the real input.
#pragma once

#include "base/process.h"
#include "solve/solve.h"

typedef struct {
    const Workspace *workspace;
    Build quick;
    Words quickly_run; // the paths of the examples that it answered
    Build optimised;   // use two_builds_optimised()
    Process builder;   // makes that one in the cache; its `pid` is 0 once `optimised` is filled in
} TwoBuilds;

// Returns when the quick build is made, or has failed. A sanitized build serves as both.
TwoBuilds two_builds_start(const Workspace *workspace, const Module *module, BuildKind kind);

// Waits for the optimised build.
const Build *two_builds_optimised(TwoBuilds *builds);

// Runs the examples, each with the build that can answer it first. A result of the quick build has
// no times, as they would say nothing about the day's speed.
Results two_builds_run_examples(TwoBuilds *builds, const SolveOptions *options);

// Whether the optimised build passes every example that failed in those results.
bool two_builds_pass_optimised(TwoBuilds *builds, Results examples, SolveOptions options);
