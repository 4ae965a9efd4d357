// Compiles aoc's own part of a program: the toolkit, the harness, and the extras that it includes.
// They are compiled once for each compiler, set of flags and processor, and all days share them.
#pragma once

#include "compile/plan.h"

// Fills in each plan's `toolkit` and `toolkit_libs`. Its objects must have been made. This waits
// for another process only if something of the toolkit is stale.
void toolkit_make(Plans plans);

// Adds the toolkit's folders to a manifest, since a new source there changes a program too.
void toolkit_add_folders(const Toolchain *toolchain, Manifest *manifest);
