// The block letters that some puzzles draw. answer_picture() reads them by itself.
//
// The small font is 4 by 6 and has ABCEFGHIJKLOPRSUYZ. The large one is 6 by 10 and has
// ABCEFGHJKLNPRXZ.
#pragma once

#include "grid.h"

// The letters in rows of pixels, where '#' is lit. Margins and gaps may be of any size. The result
// is NUL-terminated, and empty unless every lit pixel is part of a letter.
Str letters_read(Str picture) AOC_LINK(letters_read);

// A C string in the small font, as '#' on '.', with five columns for each letter. For generators.
#define letters_draw(text) aoc_letters_draw(text, AOC_HERE)

// What the macros above expand to.

Grid aoc_letters_draw(const char *text, AocCaller caller) AOC_LINK(letters_draw);
