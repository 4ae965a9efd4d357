// Times variants on one case. docs/benchmarks.md has the method.
#pragma once

#include "solve/solve.h"

// Samples each build for about `seconds`, in alternation. The case must have been read.
// Each is compared with the first, but one from a git revision with the one before it.
Results measure(const Workspace *workspace, Builds variants, const Case *input_case,
                const SolveOptions *options, double seconds);
