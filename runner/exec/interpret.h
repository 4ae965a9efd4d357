// From what a day program did to what the user is told.
#pragma once

#include "exec/outcome.h"
#include "exec/request.h"
#include "workspace/result.h"

// The status and the error of a step that did not come to its end. `input` is the input's path.
Status interpret_failure(const Request *request, const Outcome *outcome, int step,
                         const char *input, Error *error);

// Fills in the parts that `result` asks for, and its times. Answers are left unjudged, as `ok`.
void interpret_run(const Request *request, const Outcome *outcome, Result *result);

// Whether a part crashed with no line to show for it, which a run under sanitizers may find.
bool interpret_wants_sanitizers(const Outcome *outcome, int part);
