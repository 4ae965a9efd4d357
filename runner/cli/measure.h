// Benchmarking: docs/benchmarks.md has the method.
#pragma once

#include "cli/solve.h"

// Samples each variant on a case for about `seconds`, in alternation.
Results measure(const Context *context, Modules variants, const Case *subject,
                const SolveOptions *options, double seconds);
