// Colours, as 0xRRGGBB.
#pragma once

#include <aoc/base.h>

// A colour for each value of a cell. The top byte of a colour is ignored.
typedef struct {
    uint32_t colours[256];
} Palette;

typedef struct {
    int red, green, blue;
} Rgb;

static inline Rgb palette_rgb(uint32_t colour) {
    return (Rgb){(int)(colour >> 16 & 0xFF), (int)(colour >> 8 & 0xFF), (int)(colour & 0xFF)};
}

// The palette for frames that have none. It suits grids as the puzzles draw them.
const Palette *palette_default(void);

// The most similar of a terminal's 256 colours, leaving out the 16 that themes change.
int palette_nearest_256(Rgb colour);

// A character that covers more of its cell the brighter the colour is.
char palette_shade(Rgb colour);
