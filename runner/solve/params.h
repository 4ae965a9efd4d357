// Errors and warnings about a run's parameters: those of its case, and those `given` on the command
// line.
#pragma once

#include "model/result.h"

// Points an error that is about a parameter at the line that set it, and not at the input.
void params_locate_errors(Result *result, Params given);

// Warns of parameters that the day never read, or that stand outside [params].
void params_warn(const Result *result, Params given);
