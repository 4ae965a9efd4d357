// The extras are the parts of the toolkit that <aoc.h> leaves out. common/extra/NAME.c and
// NAME_*.c are compiled and linked only for days that use something of <aoc/NAME.h>.
#pragma once

#include "base/words.h"

#define EXTRAS_FOLDER "common/extra"

// The sources of the extras that some object files use. Adds their libraries' flags to `libs`.
Words extras_sources(const char *resources, Words objects, Words *libs);
