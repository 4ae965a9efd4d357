#include "aoc/bitgrid.h"

#include "aoc/lanes.h"

static ptrdiff_t word_count(BitGrid grid) { return (ptrdiff_t)grid.stride * grid.height; }

BitGrid aoc_bitgrid_new(int64_t width, int64_t height, AocCaller caller) {
    aoc_grid_check_size(width, height, caller);
    BitGrid grid = {.width = (int)width, .height = (int)height, .stride = (int)((width + 63) / 64)};
    grid.words = arena_new(uint64_t, word_count(grid));
    return grid;
}

BitGrid bitgrid_from(Grid grid, char cell) {
    enum { AT_ONCE = sizeof(ByteLanes) };
    BitGrid bits = bitgrid_new(grid.width, grid.height);
    for (int y = 0; y < grid.height && grid.width > 0; y++) {
        const char *cells = grid_row(grid, y);
        uint64_t *row = bits.words + (ptrdiff_t)y * bits.stride;
        // A vector may reach into the rows below, whose bits are then cleared.
        ptrdiff_t x = 0, readable = (ptrdiff_t)(grid.height - y) * grid.width;
        for (; x < grid.width && x + AT_ONCE <= readable; x += AT_ONCE)
            row[x / 64] |= lanes_signs((ByteLanes)(lanes_load(cells + x) == (uint8_t)cell))
                           << x % 64;
        for (; x < grid.width; x++) row[x / 64] |= (uint64_t)(cells[x] == cell) << x % 64;
        row[bits.stride - 1] &= UINT64_MAX >> (-grid.width & 63);
    }
    return bits;
}

void bitgrid_clear(BitGrid grid) {
    memset(grid.words, 0, (size_t)word_count(grid) * sizeof *grid.words);
}

int64_t bitgrid_count(BitGrid grid) {
    int64_t count = 0;
    for (ptrdiff_t i = 0; i < word_count(grid); i++) count += __builtin_popcountll(grid.words[i]);
    return count;
}

Box bitgrid_bounds(BitGrid grid) {
    Box box = {0};
    const uint64_t *word = grid.words;
    for (int y = 0; y < grid.height; y++) {
        for (int i = 0; i < grid.stride; i++, word++) {
            if (*word == 0) continue;
            box_add(&box, (Point){64 * i + __builtin_ctzll(*word), y});
            box_add(&box, (Point){64 * i + 63 - __builtin_clzll(*word), y});
        }
    }
    return box;
}
