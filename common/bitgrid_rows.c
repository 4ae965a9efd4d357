// Changes to a whole grid of bits. Its rows are treated as one long run of words, a vector at a
// time, so that narrow grids fill the vectors too. Masks keep bits from crossing between rows.
#include "aoc/bitgrid.h"
#include "aoc/lanes.h"

typedef enum { REPLACE, UNITE, INTERSECT, SUBTRACT } Operation;

// A macro, so that it serves both words and vectors.
#define combined(a, operation, b)           \
    ((operation) == REPLACE     ? (b)       \
     : (operation) == UNITE     ? (a) | (b) \
     : (operation) == INTERSECT ? (a) & (b) \
                                : (a) & ~(b))

AOC_INLINE Lanes load(const uint64_t *words) { return (Lanes)lanes_load((const char *)words); }

// Combines a vector into the words at `to`, of which `count` exist.
AOC_INLINE void apply(uint64_t *to, ptrdiff_t count, Operation operation, Lanes lanes) {
    if (count >= LANE_COUNT) {
        lanes = combined(load(to), operation, lanes);
        memcpy(to, &lanes, sizeof lanes);
        return;
    }
    LANES_UNROLL
    for (int i = 0; i < LANE_COUNT - 1; i++)
        if (i < count) to[i] = combined(to[i], operation, lanes[i]);
}

AOC_INLINE void combine_words(uint64_t *to, const uint64_t *from, ptrdiff_t count,
                              Operation operation) {
    ptrdiff_t i = 0;
    for (; i + LANE_COUNT <= count; i += LANE_COUNT)
        apply(to + i, LANE_COUNT, operation, load(from + i));
    for (; i < count; i++) to[i] = combined(to[i], operation, from[i]);
}

// A copy of a grid's words, with more than a row and a vector of zeros on both sides.
typedef struct {
    uint64_t *words;
    ptrdiff_t margin, size;
    uint64_t few[512]; // saves small grids an allocation
} Padded;

// The copy's rows are moved `down` places, wrapping around.
AOC_INLINE void padded_open(Padded *copy, BitGrid grid, int down) {
    ptrdiff_t count = (ptrdiff_t)grid.stride * grid.height, moved = (ptrdiff_t)grid.stride * down;
    copy->margin = (grid.stride / LANE_COUNT + 2) * (ptrdiff_t)LANE_COUNT;
    copy->size = count + 2 * copy->margin;
    uint64_t *room = copy->size <= AOC_COUNT(copy->few)
                         ? copy->few
                         : arena_alloc_raw(copy->size, sizeof *room, sizeof(Lanes));
    copy->words = room + copy->margin;
    for (ptrdiff_t i = 0; i < copy->margin; i += LANE_COUNT) {
        apply(room + i, LANE_COUNT, REPLACE, (Lanes){0});
        apply(copy->words + count + i, LANE_COUNT, REPLACE, (Lanes){0});
    }
    if (moved) memcpy(copy->words, grid.words + count - moved, (size_t)moved * sizeof *room);
    memcpy(copy->words + moved, grid.words, (size_t)(count - moved) * sizeof *room);
}

AOC_INLINE void padded_close(Padded *copy) {
    if (copy->size > AOC_COUNT(copy->few))
        aoc_arena_return(copy->words - copy->margin, (size_t)copy->size * sizeof *copy->words);
}

// Which word of its row each lane of a vector holds.
typedef struct {
    Lanes index;
    uint64_t stride, step, last_cells;
} Columns;

AOC_INLINE Columns columns_start(BitGrid grid) {
    Columns columns = {LANE_NUMBERS, (uint64_t)grid.stride, LANE_COUNT % (unsigned)grid.stride,
                       UINT64_MAX >> (-grid.width & 63)};
    LANES_UNROLL
    for (uint64_t rows = LANE_COUNT / 2; rows > 0; rows /= 2) // a remainder, by long division
        columns.index -= (Lanes)(columns.index >= rows * columns.stride) & rows * columns.stride;
    return columns;
}

AOC_INLINE void columns_advance(Columns *columns) {
    columns->index += columns->step;
    columns->index -= (Lanes)(columns->index >= columns->stride) & columns->stride;
}

// All ones in the lanes that do not end a row.
AOC_INLINE Lanes before_last(const Columns *columns) {
    return (Lanes)(columns->index != columns->stride - 1);
}

void bitgrid_spread(BitGrid grid) {
    ptrdiff_t stride = grid.stride, count = stride * grid.height;
    if (count == 0) return;
    Padded old;
    padded_open(&old, grid, 0);
    Columns columns = columns_start(grid);
    for (ptrdiff_t i = 0; i < count; i += LANE_COUNT, columns_advance(&columns)) {
        const uint64_t *at = old.words + i;
        Lanes here = load(at), inner = before_last(&columns);
        Lanes carried =
            (load(at - 1) >> 63 & (Lanes)(columns.index != 0)) | (load(at + 1) << 63 & inner);
        Lanes spread =
            here | here << 1 | here >> 1 | carried | load(at - stride) | load(at + stride);
        apply(grid.words + i, count - i, REPLACE, spread & (inner | columns.last_cells));
    }
    padded_close(&old);
}

// In each row, the cells from `right` on come from the left, and those before it wrap around.
AOC_INLINE void combine_shifted(BitGrid grid, const uint64_t *from, unsigned right,
                                Operation operation) {
    ptrdiff_t count = (ptrdiff_t)grid.stride * grid.height;
    unsigned left = (unsigned)grid.width - right;
    Columns columns = columns_start(grid);
    for (ptrdiff_t i = 0; i < count; i += LANE_COUNT, columns_advance(&columns)) {
        const uint64_t *before = from + i - right / 64, *after = from + i + left / 64;
        Lanes moved = load(before) << right % 64 | load(before - 1) >> 1 >> (63 - right % 64);
        Lanes wrapped = load(after) >> left % 64 | load(after + 1) << 1 << (63 - left % 64);
        Lanes is_moved = (Lanes)(columns.index > right / 64) |
                         ((Lanes)(columns.index == right / 64) & UINT64_MAX << right % 64);
        Lanes cells = (moved & is_moved) | (wrapped & ~is_moved);
        if (operation == UNITE) cells &= before_last(&columns) | columns.last_cells;
        apply(grid.words + i, count - i, operation, cells);
    }
}

static int wrap(int shift, int size) {
    if (shift == 0) return 0;
    shift %= size;
    return shift < 0 ? shift + size : shift;
}

AOC_INLINE void combine(BitGrid grid, BitGrid other, Point shift, Operation operation,
                        AocCaller caller) {
    if (grid.width != other.width || grid.height != other.height)
        aoc_misuse(caller, "the grids differ in size: %d by %d, and %d by %d", grid.width,
                   grid.height, other.width, other.height);
    ptrdiff_t count = (ptrdiff_t)grid.stride * grid.height;
    if (count == 0) return;

    int right = wrap(shift.x, grid.width), down = wrap(shift.y, grid.height);
    if (right == 0 && grid.words != other.words) {
        ptrdiff_t moved = (ptrdiff_t)grid.stride * down;
        combine_words(grid.words, other.words + count - moved, moved, operation);
        combine_words(grid.words + moved, other.words, count - moved, operation);
        return;
    }
    Padded copy;
    padded_open(&copy, other, down);
    combine_shifted(grid, copy.words, (unsigned)right, operation);
    padded_close(&copy);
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
