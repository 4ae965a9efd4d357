// A tile is a piece of the terrain, as bits, that is small enough for the vector registers. It has
// a core, and around that a rim which is one leap wide. Tiles overlap so that every square is in
// the core of one tile, and a leap that starts there stays inside that tile.
#pragma once

#include "sheet.h"
#include "terrain.h"

// The number of steps in a leap, which must be even.
enum { LEAP = 12, CORE_COLUMNS = COLUMNS - 2 * LEAP, CORE_ROWS = ROWS - 2 * LEAP };
_Static_assert(CORE_ROWS == (int)HALF, "tiles lie half a sheet above each other");

// Rows are read whole, so this many bytes after the last height must be readable.
enum { OVERREAD = COLUMNS };

// Where a square's neighbours are: one bit to either side, or in the vector before or after.
enum { LEFT, RIGHT, BEFORE, AFTER, SIDES };

// Where a wave is along one axis: in the rim before the core, in the core, or in the rim after it.
typedef struct {
    bool before, core, after;
} Extent;

// Sheets come in pairs. Squares of the goal's colour are an even number of steps from it.
enum { EVEN, ODD };

typedef struct {
    Sheet open[SIDES][2]; // the squares from which one may step to that side
    Sheet lowland[2];
    Sheet reached;       // the even squares that have been reached
    int even;            // the colour of the even squares
    Extent across, down; // where the last two steps of the last leap reached new squares
    Point place;         // counted in tiles
    int activated_at;    // the step of the search at which it was last activated
} Tile;

// How many tiles cover the terrain, across and down. At its edges, the rims count as core.
static Point tile_counts(Grid heights) {
    return (Point){1 + math_max(heights.width - 2 * LEAP - 1, 0) / CORE_COLUMNS,
                   1 + math_max(heights.height - 2 * LEAP - 1, 0) / CORE_ROWS};
}

static inline Point tile_corner(Point place) {
    return (Point){place.x * CORE_COLUMNS, place.y * CORE_ROWS};
}

// The tile that has a square in its core.
static Point tile_around(Point square, Point counts) {
    return (Point){math_min(math_max(square.x - LEAP, 0) / CORE_COLUMNS, counts.x - 1),
                   math_min(math_max(square.y - LEAP, 0) / CORE_ROWS, counts.y - 1)};
}

// Of 64 squares, those from which a step to the square `offset` bytes further is not too steep.
LANES_INLINE uint64_t may_step(const char *heights, int offset) {
    uint64_t squares = 0;
    LANES_UNROLL
    for (int x = 0; x < COLUMNS; x += (int)sizeof(ByteLanes)) {
        ByteLanes too_high = lanes_load(heights + x) + 2;
        squares |= lanes_signs(lanes_load(heights + x + offset) - too_high) << x;
    }
    return squares;
}

LANES_INLINE uint64_t is_lowland(const char *heights) {
    uint64_t squares = 0;
    LANES_UNROLL
    for (int x = 0; x < COLUMNS; x += (int)sizeof(ByteLanes))
        squares |= lanes_signs(lanes_load(heights + x) - 'b') << x;
    return squares;
}

// Fills in row `y` of a tile that has `rows` rows. The heights above and below are `width` bytes
// away.
LANES_INLINE void read_row(Tile *tile, int half, int y, const char *row, int width, int rows) {
    uint64_t left = may_step(row + 1, -1), right = may_step(row, 1), lowland = is_lowland(row);
    uint64_t up = y > 0 ? may_step(row, -width) : 0, down = y < rows - 1 ? may_step(row, width) : 0;
    *sheet_word(&tile->lowland[half], y) = lowland;
    *sheet_word(&tile->open[LEFT][half], y) = left;
    *sheet_word(&tile->open[RIGHT][half], y) = right;
    *sheet_word(&tile->open[BEFORE][half], y) = runs_backwards(y) ? down : up;
    *sheet_word(&tile->open[AFTER][half], y) = runs_backwards(y) ? up : down;
}

static Tile *tile_new(const Terrain *terrain, Point place) {
    Grid heights = terrain->heights;
    Tile *tile = arena_new(Tile, 1);
    tile->place = place;
    int even = tile->even = colour_of(terrain->goal);
    Point corner = tile_corner(place);
    int width = heights.width, columns = width - corner.x;
    int rows = math_min(heights.height - corner.y, ROWS), y = 0;
    const char *row = &grid_at(heights, corner);
    for (; y < rows && y < HALF; y++, row += width) read_row(tile, 0, y, row, width, rows);
    for (; y < rows; y++, row += width) read_row(tile, 1, y, row, width, rows);

    // LEFT was read from the second column on, so it is shifted into place. The search runs
    // backwards, so masking LEFT is enough to keep it from crossing the right edge of the terrain.
    uint64_t inside = columns < COLUMNS ? ~(UINT64_MAX << columns) : UINT64_MAX;
    for (Sheet *left = tile->open[LEFT]; left < tile->open[LEFT] + 2; left++)
        sheet_each(i) left->vectors[i] = left->vectors[i] << 1 & inside;
    LANES_UNROLL
    for (int side = 0; side < SIDES; side++) sheets_fold(tile->open[side], even);
    sheets_fold(tile->lowland, even);
    return tile;
}

// Notes where a wave of even squares is.
LANES_INLINE void tile_locate_wave(Tile *tile, const Sheet *wave, Point counts) {
    Lanes columns = {0};
    sheet_each(i) columns |= wave->vectors[i];
    uint64_t west = tile->place.x > 0 ? ~(UINT64_MAX << LEAP) : 0;
    uint64_t east = tile->place.x + 1 < counts.x ? ~(UINT64_MAX >> LEAP) : 0;
    tile->across = (Extent){lanes_any(columns & west), lanes_any(columns & ~(west | east)),
                            lanes_any(columns & east)};
    tile->down = (Extent){.core = true};
    if (counts.y == 1) return;

    // The fold puts the northern rim and the southern into the first half of the lanes.
    Lanes north = {0}, south = {0}, rims = (Lanes)(LANE_NUMBERS < LANE_COUNT / 2);
    sheet_each(i) {
        north |= wave->vectors[i] & northern(tile->even, i);
        south |= wave->vectors[i] & ~northern(tile->even, i);
    }
    Lanes above = tile->place.y > 0 ? rims : (Lanes){0};
    Lanes below = tile->place.y + 1 < counts.y ? rims : (Lanes){0};
    tile->down = (Extent){lanes_any(north & above), lanes_any((north & ~above) | (south & ~below)),
                          lanes_any(south & below)};
}
