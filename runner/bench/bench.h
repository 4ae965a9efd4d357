// `aoc bench`: chooses the inputs that a puzzle is timed on, and times it on each.
#pragma once

#include "bench/revision.h"
#include "solve/choose_case.h"
#include "solve/solve.h"

typedef enum {
    BENCH_CHOSEN_CASE,
    BENCH_EVERY_CASE,
    BENCH_GROWING_INPUTS, // from the generator
} BenchInputs;

typedef struct {
    SolveOptions solve;
    BenchInputs inputs;
    CaseChoice input; // for BENCH_CHOSEN_CASE
    double seconds;   // for each variant on each input
    const Revision
        *against; // or NULL. Its form of each variant is timed too, and follows that variant
} BenchOptions;

// Adds a result for each of `timed` on each input. `all` are all the puzzle's variants, any of
// which may have its generator. If a generator is needed and none has one, this adds a failed
// result, and returns false with the same error.
bool bench_puzzle(const Workspace *workspace, Modules timed, Modules all,
                  const BenchOptions *options, Results *results, Error *error);
