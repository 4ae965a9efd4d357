// Compiles the user's sources.
#pragma once

#include "compile/plan.h"

// A note in an object's manifest: its `void main` was renamed, and needs the harness's void_main.c.
#define NOTE_VOID_MAIN "void main"

// Fills in each plan's compilers, `objects` and `shared_objects`, and makes those that are stale.
void objects_make(const JobLock *lock, Plans plans);
