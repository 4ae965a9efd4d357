// `aoc run`: choose each day's case, build the days, and solve them one after another.
#pragma once

#include "solve/choose_case.h"
#include "solve/solve.h"

typedef struct {
    SolveOptions solve;
    CaseChoice input;
    bool will_record; // if set, a case that cannot keep answers is refused before any run
} RunOptions;

// A build and a result for each module and case, in their order.
typedef struct {
    Builds builds; // zeroed for a case that could not be read
    Results results;
} Run;

// A day that fails in any way has a result that says so, and blocks no other. This returns false
// only if `will_record` is set and a case cannot keep answers.
bool run_days(const Workspace *workspace, Modules modules, const RunOptions *options, Run *run,
              Error *error);
