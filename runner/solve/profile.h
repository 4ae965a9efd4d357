// `aoc profile`: runs a day until there are enough samples of its stack for steady shares.
#pragma once

#include "model/profile.h"
#include "solve/solve.h"

// `*result` is that of the first run. If that run fails or is stopped, the profile is of it alone.
bool profile_take(const Workspace *workspace, const Build *build, const Case *input_case,
                  SolveOptions options, Profile *profile, Result *result, Error *error);
