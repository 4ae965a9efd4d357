// A sheet has a bit for each square of one colour, black or white, on a chessboard of 64 columns
// and 48 rows. A pair of rows has one such square in every column, so it fits in one word.
//
// Consecutive pairs lie in the same lane of consecutive vectors. So the pairs above and below those
// of a vector are simply the vectors next to it, and only the first and the last must change lanes.
#pragma once

#include <aoc/lanes.h>

enum { COLUMNS = 64, ROWS = 48, PAIRS = ROWS / 2, VECTORS = PAIRS / LANE_COUNT };

typedef struct {
    Lanes vectors[VECTORS];
} Sheet;

#define sheet_each(i) \
    LANES_UNROLL      \
    for (int i = 0; i < VECTORS; i++)

// The word for a pair of rows. It can be assigned to.
#define sheet_pair(sheet, pair) \
    lanes_at((sheet).vectors[(unsigned)(pair) % VECTORS], (unsigned)(pair) / VECTORS)

// Unlike an assignment, which is a copy in memory, this lets a sheet stay in registers.
LANES_INLINE void sheet_copy(Sheet *to, const Sheet *from) {
    sheet_each(i) to->vectors[i] = from->vectors[i];
}

LANES_INLINE Lanes sheet_above(const Sheet *sheet, int i) {
    return i > 0 ? sheet->vectors[i - 1] : lanes_from_previous(sheet->vectors[VECTORS - 1]);
}

LANES_INLINE Lanes sheet_below(const Sheet *sheet, int i) {
    return i < VECTORS - 1 ? sheet->vectors[i + 1] : lanes_from_next(sheet->vectors[0]);
}

LANES_INLINE bool sheets_meet(const Sheet *a, const Sheet *b) {
    Lanes common = {0};
    sheet_each(i) common |= a->vectors[i] & b->vectors[i];
    return lanes_any(common);
}

// Turns a sheet of even rows and one of odd rows into one for each colour, by exchanging `columns`.
LANES_INLINE void sheets_exchange(Sheet sheets[2], uint64_t columns) {
    sheet_each(i) {
        Lanes change = (sheets[0].vectors[i] ^ sheets[1].vectors[i]) & columns;
        sheets[0].vectors[i] ^= change;
        sheets[1].vectors[i] ^= change;
    }
}

// Adds to `to` what it overlaps of `from`, if it lies `right` columns and `down` pairs from it.
LANES_INLINE void sheet_add(Sheet *to, const Sheet *from, int right, int down) {
    Sheet moved;
    if (down != 0) {
        moved = (Sheet){0};
        for (int pair = down > 0 ? down : 0; pair < PAIRS && pair - down < PAIRS; pair++)
            sheet_pair(moved, pair - down) = sheet_pair(*from, pair);
        from = &moved;
    }
    sheet_each(i)
        to->vectors[i] |= right > 0 ? from->vectors[i] >> right : from->vectors[i] << -right;
}

// Whether any square is set in the pairs from `from` up to but not including `to`.
LANES_INLINE bool sheet_any_in(const Sheet *sheet, int from, int to) {
    uint64_t squares = 0;
    for (int pair = from; pair < to; pair++) squares |= sheet_pair(*sheet, pair);
    return squares != 0;
}
