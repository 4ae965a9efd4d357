// Compiles the user's sources.
#pragma once

#include "compile/plan.h"

// Fills in each plan's compilers, `objects` and `shared_objects`, and makes those that are stale.
void objects_make(const JobLock *lock, Plans plans);
