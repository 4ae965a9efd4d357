// A linker takes from an archive only the objects that define something which is still missing.
#pragma once

#include "compile/plan.h"

// The job that archives those of `objects` that were made without an error, or NULL if none was.
// Their warnings are not passed on, since a program may not use them.
Job *archive_of(const Plan *plan, const char *name, Jobs objects);
