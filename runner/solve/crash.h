// Finds the cause and the line of a crash, by running the part again under the sanitizers.
#pragma once

#include "solve/attempt.h"

// Improves the errors of the parts that crashed without saying why. It does nothing for others.
void crash_explain(const Workspace *workspace, const Build *build, SolveOptions options,
                   Attempt *attempt);
