// Says why a build failed: the first error alone, at the user's line.
#pragma once

#include "compile/plan.h"

// Fills in `*error` for a plan that has failed. If a compiler or a linker ran, `*log` gets a few
// lines to show with it: the line of source, or else the tool's own last words.
void errors_explain(const Plan *plan, Error *error, const char **log);
