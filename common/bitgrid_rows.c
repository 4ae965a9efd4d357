// Changes to a whole grid of bits, a word or a vector at a time.
#include "aoc/bitgrid.h"
#include "aoc/lanes.h"

typedef enum { UNITE, INTERSECT, SUBTRACT } Operation;

// A macro, so that it serves both words and vectors.
#define combined(a, operation, b) \
    ((operation) == UNITE ? (a) | (b) : (operation) == INTERSECT ? (a) & (b) : (a) & ~(b))

// The bits of a row's last word that are cells.
static uint64_t last_cells(BitGrid grid) { return UINT64_MAX >> (-grid.width & 63); }

void bitgrid_spread(BitGrid grid) {
    ptrdiff_t stride = grid.stride;
    if (stride == 0 || grid.height == 0) return;

    // The row above as it was before it spread. Most grids need no allocation for it.
    uint64_t few[64];
    uint64_t *above = stride <= AOC_COUNT(few) ? few : arena_new(uint64_t, stride);
    uint64_t *row = grid.words, *bottom = row + stride * (grid.height - 1), last = last_cells(grid);
    for (; row <= bottom; row += stride) {
        // At the top and the bottom, the row itself stands in for the missing one, and adds
        // nothing.
        const uint64_t *up = row == grid.words ? row : above,
                       *down = row < bottom ? row + stride : row;
        uint64_t left = 0, word = row[0];
        ptrdiff_t i = 0;
        for (; i + 1 < stride; i++) {
            uint64_t right = row[i + 1];
            row[i] = word | word << 1 | word >> 1 | left >> 63 | right << 63 | up[i] | down[i];
            above[i] = left = word;
            word = right;
        }
        row[i] = (word | word << 1 | word >> 1 | left >> 63 | up[i] | down[i]) & last;
        above[i] = word;
    }
    if (above != few) aoc_arena_return(above, (size_t)stride * sizeof *above);
}

AOC_INLINE void combine_words(uint64_t *to, const uint64_t *from, ptrdiff_t count,
                              Operation operation) {
    ptrdiff_t i = 0;
    for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
        Lanes a, b;
        memcpy(&a, to + i, sizeof a);
        memcpy(&b, from + i, sizeof b);
        a = combined(a, operation, b);
        memcpy(to + i, &a, sizeof a);
    }
    for (; i < count; i++) to[i] = combined(to[i], operation, from[i]);
}

// Combines rows with others that are moved `shift` cells to the right, which is less than the
// width. Each word takes a run of cells from two neighbouring words, and perhaps more from the
// row's start.
AOC_INLINE void combine_rows(BitGrid grid, uint64_t *to, const uint64_t *from, ptrdiff_t rows,
                             int shift, Operation operation) {
    ptrdiff_t stride = grid.stride, count = rows * stride;
    if (shift == 0) {
        combine_words(to, from, count, operation);
        return;
    }
    for (ptrdiff_t word = 0; word < stride && rows > 0; word++) {
        ptrdiff_t x = 64 * word - shift + (64 * word < shift ? grid.width : 0);
        ptrdiff_t first = x / 64, bit = x % 64, left = grid.width - x;
        bool has_second = bit > 0 && first + 1 < stride;
        const uint64_t *low = from + first, *high = low + has_second;
        uint64_t high_scale = has_second ? (uint64_t)1 << (64 - bit) : 0;
        uint64_t start_scale = left < 64 ? (uint64_t)1 << left : 0;
        uint64_t cells = word + 1 < stride ? UINT64_MAX : last_cells(grid);
        // A product shifts to the left, or gives nothing where the piece does not exist.
        for (ptrdiff_t at = 0; at < count; at += stride) {
            uint64_t moved = low[at] >> bit | high[at] * high_scale | from[at] * start_scale;
            to[at + word] = combined(to[at + word], operation, moved & cells);
        }
    }
}

static int wrapped(int shift, int size) {
    if (shift == 0) return 0;
    shift %= size;
    return shift < 0 ? shift + size : shift;
}

AOC_INLINE void combine(BitGrid grid, BitGrid other, Point shift, Operation operation,
                        AocCaller caller) {
    if (grid.width != other.width || grid.height != other.height)
        aoc_misuse(caller, "the grids differ in size: %d by %d, and %d by %d", grid.width,
                   grid.height, other.width, other.height);
    ptrdiff_t stride = grid.stride, count = stride * grid.height;
    if (count == 0) return;
    uint64_t *from = other.words == grid.words ? arena_copy(other.words, count) : other.words;

    int right = wrapped(shift.x, grid.width), down = wrapped(shift.y, grid.height);
    combine_rows(grid, grid.words, from + (grid.height - down) * stride, down, right, operation);
    combine_rows(grid, grid.words + down * stride, from, grid.height - down, right, operation);
    if (from != other.words) aoc_arena_return(from, (size_t)count * sizeof *from);
}

void aoc_bitgrid_unite(BitGrid grid, BitGrid other, Point shift, AocCaller caller) {
    combine(grid, other, shift, UNITE, caller);
}

void aoc_bitgrid_intersect(BitGrid grid, BitGrid other, Point shift, AocCaller caller) {
    combine(grid, other, shift, INTERSECT, caller);
}

void aoc_bitgrid_subtract(BitGrid grid, BitGrid other, Point shift, AocCaller caller) {
    combine(grid, other, shift, SUBTRACT, caller);
}
