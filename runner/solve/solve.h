// Runs a build on a case, explains any crash, and judges the answers.
#pragma once

#include "compile/compile.h"
#include "model/result.h"
#include "solve/options.h"

// The case must have been read. A build that failed gives a result that says so.
Result solve(const Workspace *workspace, const Build *build, const Case *input_case,
             const SolveOptions *options);

// The results for a case that could not be had, and for one that there is no reason to run.
Result solve_without_input(const Module *module, const Case *input_case, Parts parts, Error error);
Result solve_skipped(const Module *module, const Case *input_case, Parts parts, const char *reason);

// A part that `build` computed, judged against the answer of another run on the same case. Answers
// that differ may still agree, if the day's `.check` says so.
PartResult solve_compare(const Workspace *workspace, const Build *build, const Case *input_case,
                         const SolveOptions *options, PartResult part, Str other_answer);
