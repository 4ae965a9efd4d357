// Slips that neither a compiler nor a run-time check can see, but that the source shows plainly:
// a local array or container that starts as garbage, an assignment that was meant as a copy, and an
// operator that means something else in C. Where the code could be right, nothing is said.
#pragma once

#include <aoc/str.h>

#include "model/warning.h"

// `code` is the C source at `path`, without its comments.
Warnings source_slips_find(Str code, const char *path);
