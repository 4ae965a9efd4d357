// Animation, for a day's `.show` entry. Emit every step: `aoc show` thins a long run by itself.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "day.h"
#include "grid.h"

// One picture of an animation.
typedef struct {
    Grid grid;
    // 256 colours as 0xRRGGBB, indexed by the cell as an unsigned char; or NULL for a default.
    const uint32_t *palette;
    // Where the grid's first cell lies, for worlds that grow or move. Cells that a frame does not
    // cover have the colour of cell 0.
    Point origin;
    const char *caption; // one short line, or NULL
} ShowFrame;

// Emits a copy of a frame:  show_frame(puzzle, .grid = map, .caption = "start");
#define show_frame(puzzle, ...) aoc_show_frame(puzzle, &(ShowFrame){__VA_ARGS__})

// The colour that is `share` (0 to 1) of the way from one colour to another.
uint32_t show_blend(uint32_t from, uint32_t to, double share) AOC_LINK(show_blend);

// What the macros above expand to.

void aoc_show_frame(Puzzle *puzzle, const ShowFrame *frame) AOC_LINK(show_frame);
