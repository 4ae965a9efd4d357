// A tile is a piece of the terrain that is small enough for the vector registers, turned into bits.
// Tiles overlap. Each square is in the core of just one, and from there a leap cannot leave it.
#pragma once

#include "sheet.h"
#include "terrain.h"

enum { LEAP = 8, CORE_COLUMNS = COLUMNS - 2 * LEAP, CORE_ROWS = ROWS - 2 * LEAP };

// Where a square's neighbours are: one bit to either side, in the other row of the same pair, or in
// another pair. Only squares in even rows have one ABOVE, and only those in odd rows one BELOW.
enum { LEFT, RIGHT, PARTNER, ABOVE, BELOW, SIDES };

// Sheets come in twos: one for the colour of the goal, then one for the other colour.
typedef struct {
    Sheet open[SIDES][2]; // the squares from which one may step to that side
    Sheet lowland[2], start[2];
    Sheet reached[2];
    Sheet wave; // what the last step of the last leap reached
    Sheet core;
    Point place;  // counted in tiles
    int woken_at; // the last number of steps at which it had a wave in its core
} Tile;

// How many tiles cover the terrain. Those at its edges have cores that reach the edges.
static Point tile_counts(Grid heights) {
    return (Point){1 + (heights.width - 2 * LEAP - 1) / CORE_COLUMNS,
                   1 + (heights.height - 2 * LEAP - 1) / CORE_ROWS};
}

// The tile that has a square in its core.
static Point tile_around(Point square, Point counts) {
    Point place = {(square.x - LEAP) / CORE_COLUMNS, (square.y - LEAP) / CORE_ROWS};
    return (Point){place.x - (place.x == counts.x), place.y - (place.y == counts.y)};
}

// Rows are read whole, so this many bytes after the last height must be readable.
enum { OVERREAD = COLUMNS };

// Of 64 squares, those from which a step to the square `offset` bytes further is not too steep.
LANES_INLINE uint64_t may_step(const char *heights, ptrdiff_t offset) {
    uint64_t squares = 0;
    LANES_UNROLL
    for (int x = 0; x < COLUMNS; x += (int)sizeof(ByteLanes)) {
        ByteLanes climb = lanes_load(heights + x + offset) - lanes_load(heights + x);
        squares |= lanes_signs(climb - 2) << x;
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

// Fills in the tile's sheets by even and odd rows.
static void tile_survey(Tile *tile, Grid heights, Point corner) {
    int columns = heights.width - corner.x, rows = heights.height - corner.y;
    uint64_t inside = columns < COLUMNS ? ~(UINT64_MAX << columns) : UINT64_MAX;
    const char *row = &grid_at(heights, corner);
    for (int y = 0; y < ROWS && y < rows; y++, row += heights.width) {
        int pair = y / 2, odd = y % 2;
        uint64_t left = may_step(row + 1, -1) << 1, right = may_step(row, 1);
        uint64_t up = y > 0 ? may_step(row, -heights.width) : 0;
        uint64_t down = y + 1 < rows ? may_step(row, heights.width) : 0;
        sheet_pair(tile->lowland[odd], pair) = is_lowland(row);
        sheet_pair(tile->open[LEFT][odd], pair) = left & inside;
        sheet_pair(tile->open[RIGHT][odd], pair) = right & inside;
        sheet_pair(tile->open[odd ? PARTNER : ABOVE][odd], pair) = up & inside;
        sheet_pair(tile->open[odd ? BELOW : PARTNER][odd], pair) = down & inside;
    }
}

static void tile_find_core(Tile *tile, Point counts) {
    Point place = tile->place;
    uint64_t columns = UINT64_MAX;
    if (place.x > 0) columns &= UINT64_MAX << LEAP;
    if (place.x < counts.x - 1) columns &= UINT64_MAX >> LEAP;
    sheet_each(i) tile->core.vectors[i] |= columns;
    for (int pair = 0; pair < LEAP / 2; pair++) {
        if (place.y > 0) sheet_pair(tile->core, pair) = 0;
        if (place.y < counts.y - 1) sheet_pair(tile->core, PAIRS - 1 - pair) = 0;
    }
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
    tile_survey(tile, terrain->heights, corner);
    tile_find_core(tile, tile_counts(terrain->heights));
    mark(&tile->start[(start.x + start.y + goal.x + goal.y) & 1], start);
    mark(&tile->reached[0], goal);

    // The columns in which an even row has the other colour than the goal.
    uint64_t other = (goal.x + goal.y) & 1 ? 0x5555555555555555U : 0xAAAAAAAAAAAAAAAAU;
    for (int side = 0; side < SIDES; side++) sheets_exchange(tile->open[side], other);
    sheets_exchange(tile->lowland, other);
    return tile;
}
