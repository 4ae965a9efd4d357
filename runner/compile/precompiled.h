// The precompiled <aoc.h>, which saves a watched day the time of reading the toolkit's headers.
#pragma once

#include "compile/plan.h"

// The header to pass to -include when `source` is compiled, or NULL if that would not help or could
// change the source's meaning. It is made if need be, and its sources are added to `manifest`.
const char *precompiled_for(const JobLock *lock, Plan *plan, const char *source,
                            Manifest *manifest);
