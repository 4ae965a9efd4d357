// A rectangle of bits, for work on 64 cells of a row at a time:
//
//     BitGrid walls = bitgrid_from(map, '#');
//     uint64_t corners = bitgrid_read(walls, p) & bitgrid_read(walls, point_add(p, POINT_DOWN));
//
// Any point may be read, and those outside the grid are 0. Copies of the handle share their cells.
#pragma once

#include "grid.h"

// A rectangle of bits, passed by value.
typedef struct {
    uint64_t *words; // row after row, with the leftmost of 64 cells in a word's lowest bit
    int width, height;
    int stride; // words in a row; the bits past its last cell are 0
} BitGrid;

// A grid with no cell set.
#define bitgrid_new(width, height) aoc_bitgrid_new(width, height, AOC_HERE)

// Set wherever `grid` holds `cell`.
BitGrid bitgrid_from(Grid grid, char cell) AOC_LINK(bitgrid_from);

// The 64 cells from `p` to the right, with that at `p` in the lowest bit.
static inline uint64_t bitgrid_read(BitGrid grid, Point p) {
    if (p.y < 0 || p.y >= grid.height || p.x <= -64 || p.x >= grid.width) return 0;
    const uint64_t *row = grid.words + (ptrdiff_t)p.y * grid.stride;
    int word = p.x >> 6, bit = p.x & 63;
    uint64_t low = word >= 0 ? row[word] : 0, high = word + 1 < grid.stride ? row[word + 1] : 0;
    return low >> bit | high << 1 << (63 - bit);
}

// Whether the cell at `p` is set.
static inline bool bitgrid_has(BitGrid grid, Point p) { return bitgrid_read(grid, p) & 1; }

// bitgrid_add(grid, cells, p) sets those of the 64 cells from `p` to the right that are set in
// `cells`, so 1 sets just `p`. It checks that `p` and all of them are in the grid.
#define bitgrid_add(grid, cells, ...) aoc_bitgrid_add(grid, cells, __VA_ARGS__, AOC_HERE)

// bitgrid_write(grid, cells, p) replaces the 64 cells from `p` to the right, and checks that they
// are all in the grid.
#define bitgrid_write(grid, cells, ...) aoc_bitgrid_write(grid, cells, __VA_ARGS__, AOC_HERE)

// Clears every cell.
void bitgrid_clear(BitGrid grid) AOC_LINK(bitgrid_clear);

// Also sets the four neighbours of each cell that is set: one step of a flood.
void bitgrid_spread(BitGrid grid) AOC_LINK(bitgrid_spread);

// bitgrid_unite(grid, other, shift), bitgrid_intersect(grid, other, shift) and
// bitgrid_subtract(grid, other, shift) change `grid` to its union with, intersection with, or
// difference from another grid of the same size. That one is seen as if it were moved by the Point
// `shift`, with what leaves at one edge coming back at the other.
#define bitgrid_unite(...) aoc_bitgrid_unite(__VA_ARGS__, AOC_HERE)
#define bitgrid_intersect(...) aoc_bitgrid_intersect(__VA_ARGS__, AOC_HERE)
#define bitgrid_subtract(...) aoc_bitgrid_subtract(__VA_ARGS__, AOC_HERE)

// How many cells are set, and the smallest rectangle around them.
int64_t bitgrid_count(BitGrid grid) AOC_LINK(bitgrid_count);
Box bitgrid_bounds(BitGrid grid) AOC_LINK(bitgrid_bounds);

// What the macros above expand to.

BitGrid aoc_bitgrid_new(int64_t width, int64_t height, AocCaller caller) AOC_LINK(bitgrid_new);
void aoc_bitgrid_unite(BitGrid grid, BitGrid other, Point shift, AocCaller caller)
    AOC_LINK(bitgrid_unite);
void aoc_bitgrid_intersect(BitGrid grid, BitGrid other, Point shift, AocCaller caller)
    AOC_LINK(bitgrid_intersect);
void aoc_bitgrid_subtract(BitGrid grid, BitGrid other, Point shift, AocCaller caller)
    AOC_LINK(bitgrid_subtract);

static inline void aoc_bitgrid_add(BitGrid grid, uint64_t cells, Point p, AocCaller caller) {
    Point last = {p.x + 63 - __builtin_clzll(cells | 1), p.y};
    aoc_grid_index(grid.width, grid.height, p, caller);
    aoc_grid_index(grid.width, grid.height, last, caller);
    uint64_t *row = grid.words + (ptrdiff_t)p.y * grid.stride;
    // If all the cells lie in one word, the second line adds no bit.
    row[p.x >> 6] |= cells << (p.x & 63);
    row[last.x >> 6] |= cells >> 1 >> (63 - (p.x & 63));
}

static inline void aoc_bitgrid_write(BitGrid grid, uint64_t cells, Point p, AocCaller caller) {
    Point last = {p.x + 63, p.y};
    aoc_grid_index(grid.width, grid.height, p, caller);
    aoc_grid_index(grid.width, grid.height, last, caller);
    uint64_t *row = grid.words + (ptrdiff_t)p.y * grid.stride;
    uint64_t in_first = UINT64_MAX << (p.x & 63);
    uint64_t turned = cells << (p.x & 63) | cells >> (-p.x & 63);
    row[p.x >> 6] = (row[p.x >> 6] & ~in_first) | (turned & in_first);
    row[last.x >> 6] = (row[last.x >> 6] & in_first) | (turned & ~in_first);
}
