// The patterns of `answer1` and `answer2`: extended regular expressions, or LETTERS_MARK.
#pragma once

#include <aoc/str.h>

// The first group, or else the whole, of the last match, as a view of the output. It is empty if
// there is none.
Str patterns_find(Str plain, const char *pattern);

// A pattern that finds the value at `place`, a view of the output, or NULL if there is none. It
// should hold for other inputs too, so it names no number, no word of the `input`, and as few
// other words as it can.
const char *patterns_make(Str plain, Str place, Str input);
