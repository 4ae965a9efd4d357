// Turns what a day program reported into the answers, times and errors of a result.
#pragma once

#include "exec/outcome.h"
#include "exec/request.h"
#include "model/result.h"

// The ending of a step that did not finish, and the error to show for it. `input` is the input's
// path.
Ending interpret_failure(const Request *request, const Outcome *outcome, int step,
                         const char *input, Error *error);

// The warnings of a step, and of the `prepare` before it.
Warnings interpret_warnings(const Request *request, const Outcome *outcome, int step);

// Fills in the facts of the parts that `result` asks for, and its times. What a program with its
// own main() printed is not read here.
void interpret_run(const Request *request, const Outcome *outcome, Result *result);

// Whether a part crashed without saying why, which a run under sanitizers may find out.
bool interpret_wants_sanitizers(const Outcome *outcome, int part);

// Whether the system's loader gave up, so that none of the program's code ran.
bool interpret_did_not_load(const Outcome *outcome);
