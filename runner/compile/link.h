// Links programs.
#pragma once

#include "compile/plan.h"

// Fills in each plan's `archive` and `link`, and runs them. Its objects and toolkit must have been
// made. A program's manifest includes those of its objects, and so their warnings.
void link_make(const JobLock *lock, Plans plans);
