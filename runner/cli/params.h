// A run's parameters: those of its case and of the command line, and what became of them.
#pragma once

#include "workspace/result.h"

// The case's parameters, overridden by those `given` on the command line.
Params params_merged(const Case *subject, Params given);

// Moves an error that is about a parameter from the input to where the parameter was set.
void params_take_blame(Result *result, Params given);

// Warns of parameters that the day never read, or that stand outside [params].
void params_warn(const Result *result, Params given);
