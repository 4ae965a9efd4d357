// Looking for a known answer in what a program printed.
#pragma once

#include <aoc/str.h>

// The index at which `word` first stands as a whole word in `text`, or -1. So 31 is found in
// "Sum: 31." but not in "-31" or "3.31".
ptrdiff_t output_find(Str text, Str word);
