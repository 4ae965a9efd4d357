// Submitting what a day has computed, for `aoc submit` and `aoc run --submit`.
#pragma once

#include "cli/deliver.h"
#include "workspace/result.h"

// Refuses an answer that is not an exact one for the user's own input; tries the day on its
// examples; and delivers. Returns as deliver() does.
ExitStatus submit_result(const Context *context, const Result *result);

// The worst of that for each.
ExitStatus submit_results(const Context *context, Results results);
