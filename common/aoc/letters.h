// The block letters that some puzzles draw. answer_picture() reads them by itself.
//
// The small font is 4 by 6 and has ABCEFGHIJKLOPRSUYZ. The large one is 6 by 10 and has
// ABCEFGHJKLNPRXZ.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "grid.h"

// The letters in rows of pixels, which are drawn with '#' or as for answer_picture(). Margins and
// gaps may be of any size. The result is NUL-terminated, and empty unless every lit pixel is part
// of a letter.
Str letters_read(Str picture) AOC_LINK(letters_read);

// letters_draw(text): a Grid with a text in the small font, as '#' on '.', and five columns for
// each letter. For generators.
#define letters_draw(...) aoc_letters_draw(str_of(__VA_ARGS__), AOC_HERE)

// What the macros above expand to.

#define letters_read(...) letters_read(aoc_text(__VA_ARGS__))

Grid aoc_letters_draw(Str text, AocCaller caller) AOC_LINK(letters_draw);

// The letters that the '#' of a picture spell, or an empty string.
Str aoc_letters_match(Str picture) AOC_LINK(letters_match);
