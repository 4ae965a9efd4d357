// A tile is a piece of the terrain that is small enough for the vector registers, turned into bits.
// Tiles overlap, so that every square is in the core of one, from where a leap cannot leave it.
#pragma once

#include "sheet.h"
#include "terrain.h"

// The steps in a leap, an even number. A tile has a rim as wide around its core.
enum { LEAP = 12, CORE_COLUMNS = COLUMNS - 2 * LEAP, CORE_ROWS = ROWS - 2 * LEAP };

// Rows are read whole, so this many bytes after the last height must be readable.
enum { OVERREAD = COLUMNS };

// Where a square's neighbours are: one bit to either side, in the other row of the same pair, or in
// another pair. Only squares in even rows have one ABOVE, and only those in odd rows one BELOW.
enum { LEFT, RIGHT, PARTNER, ABOVE, BELOW, SIDES };

// Sheets come in twos: one for the colour of the goal, then one for the other colour.
typedef struct {
    Sheet open[SIDES][2]; // the squares from which one may step to that side
    Sheet lowland[2], start[2];
    Sheet reached[2];
    Sheet wave;   // what was new in the last step of the last leap
    Point place;  // counted in tiles
    int woken_at; // in steps of the search
} Tile;

// The tiles that cover the terrain. Along its edges, rims count as core.
static Point tile_counts(Grid heights) {
    return (Point){1 + math_max(heights.width - 2 * LEAP - 1, 0) / CORE_COLUMNS,
                   1 + math_max(heights.height - 2 * LEAP - 1, 0) / CORE_ROWS};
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

// The rows above and below are `up` and `down` bytes further; 0 will do where there is none.
LANES_INLINE void survey_row(Tile *tile, int pair, int odd, const char *row, int up, int down) {
    uint64_t left = may_step(row + 1, -1), right = may_step(row, 1), lowland = is_lowland(row);
    uint64_t above = may_step(row, up), below = may_step(row, down);
    sheet_pair(tile->lowland[odd], pair) = lowland;
    sheet_pair(tile->open[LEFT][odd], pair) = left;
    sheet_pair(tile->open[RIGHT][odd], pair) = right;
    sheet_pair(tile->open[odd ? PARTNER : ABOVE][odd], pair) = above;
    sheet_pair(tile->open[odd ? BELOW : PARTNER][odd], pair) = below;
}

// Fills in `open` and `lowland`, for now with one sheet for the even rows and one for the odd.
static void survey(Tile *tile, Grid heights, Point corner) {
    int width = heights.width, columns = width - corner.x, rows = heights.height - corner.y;
    for (int y = 0; y < ROWS && y < rows; y += 2) {
        const char *row = heights.cells + (ptrdiff_t)(corner.y + y) * width + corner.x;
        survey_row(tile, y / 2, 0, row, y > 0 ? -width : 0, y + 1 < rows ? width : 0);
        if (y + 1 < rows) survey_row(tile, y / 2, 1, row + width, -width, y + 2 < rows ? width : 0);
    }

    // LEFT was read from the second column on. It is also the only way past the terrain's edge.
    uint64_t inside = columns < COLUMNS ? ~(UINT64_MAX << columns) : UINT64_MAX;
    for (Sheet *left = tile->open[LEFT]; left < tile->open[LEFT] + 2; left++)
        sheet_each(i) left->vectors[i] = left->vectors[i] << 1 & inside;
}

static void mark(Sheet *sheet, Point p) {
    if (p.x >= 0 && p.x < COLUMNS && p.y >= 0 && p.y < ROWS)
        sheet_pair(*sheet, p.y / 2) |= (uint64_t)1 << p.x;
}

static Tile *tile_new(const Terrain *terrain, Point place) {
    Point corner = {place.x * CORE_COLUMNS, place.y * CORE_ROWS};
    Point start = point_sub(terrain->start, corner), goal = point_sub(terrain->goal, corner);
    Tile *tile = arena_new(Tile, 1);
    tile->place = place;
    mark(&tile->start[point_manhattan(start, goal) % 2], start);
    mark(&tile->reached[0], goal);
    survey(tile, terrain->heights, corner);

    // The columns in which an even row does not have the colour of the goal.
    uint64_t other = (goal.x + goal.y) & 1 ? 0x5555555555555555U : 0xAAAAAAAAAAAAAAAAU;
    for (int side = 0; side < SIDES; side++) sheets_exchange(tile->open[side], other);
    sheets_exchange(tile->lowland, other);
    return tile;
}

// Where a tile's wave is along one axis: in the rim before the core, in it, or in the rim after it.
typedef struct {
    bool before, core, after;
} Extent;

LANES_INLINE Extent wave_across(const Tile *tile, int count) {
    uint64_t before = tile->place.x > 0 ? ~(UINT64_MAX << LEAP) : 0;
    uint64_t after = tile->place.x + 1 < count ? ~(UINT64_MAX >> LEAP) : 0;
    Lanes columns = {0};
    sheet_each(i) columns |= tile->wave.vectors[i];
    return (Extent){lanes_any(columns & before), lanes_any(columns & ~(before | after)),
                    lanes_any(columns & after)};
}

// `core` is left true if there is no wave at all.
LANES_INLINE Extent wave_down(const Tile *tile, int count) {
    enum { RIM = LEAP / 2 };
    bool before = tile->place.y > 0 && sheet_any_in(&tile->wave, 0, RIM);
    bool after = tile->place.y + 1 < count && sheet_any_in(&tile->wave, PAIRS - RIM, PAIRS);
    int from = before ? RIM : 0, to = after ? PAIRS - RIM : PAIRS;
    return (Extent){before, (!before && !after) || sheet_any_in(&tile->wave, from, to), after};
}
