// Runs a day program to its end, within its limits, passing on what it prints.
#pragma once

#include "exec/outcome.h"
#include "exec/request.h"

// False only if the program could not be started. After Ctrl-C in a profile it returns as usual.
bool launch(const Request *request, Outcome *outcome, Error *error);
