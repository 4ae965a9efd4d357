// Private to the toolkit: the fonts' side of letters_read().
#pragma once

#include "aoc/str.h"

// The letters that the '#' of a picture spell, or an empty string.
Str letters_match(Str picture) AOC_LINK(letters_match);
