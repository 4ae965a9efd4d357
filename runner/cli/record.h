// `aoc run --record`
#pragma once

#include "workspace/result.h"

// Stops unless the case can keep answers.
void record_require_case(const Case *subject);

// Stores the result's exact answers in its case, but never over one that the site accepted.
bool record_answers(Result *result, Error *error);
