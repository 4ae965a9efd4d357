// A sheet has a bit for each square of one colour, black or white, on a chessboard of 64 columns
// and 48 rows.
//
// Fold the board in half, south over north. Black lands on white, so the squares of one colour in
// two rows fill one word. Then pleat it like an accordion, with a pleat in each lane. With AVX2:
//
//     vector 0 = { rows 0 and 47, rows 11 and 36, rows 12 and 35, rows 23 and 24 }
//     vector 1 = { rows 1 and 46, rows 10 and 37, rows 13 and 34, rows 22 and 25 }
//     ...
//     vector 5 = { rows 5 and 42, rows  6 and 41, rows 17 and 30, rows 18 and 29 }
//
// The squares above and below those of a vector are now the same bits of the vectors before and
// after it. Only at the creases, in the first vector and the last, are they in another lane.
#pragma once

#include <aoc/lanes.h>
#include <aoc/point.h>

enum { COLUMNS = 64, ROWS = 48, HALF = ROWS / 2, VECTORS = HALF / LANE_COUNT };

typedef struct {
    Lanes vectors[VECTORS];
} Sheet;

#define sheet_each(i) \
    LANES_UNROLL      \
    for (int i = 0; i < VECTORS; i++)

static inline int colour_of(Point square) { return (square.x + square.y) % 2; }

// Whether a row is in a pleat that runs backwards: the next row is then in the vector before it.
static inline bool runs_backwards(int row) { return (unsigned)row / VECTORS % 2; }

// The word that holds a row.
static inline uint64_t *sheet_word(Sheet *sheet, int y) {
    unsigned row = (unsigned)(y < HALF ? y : ROWS - 1 - y);
    unsigned i = runs_backwards((int)row) ? VECTORS - 1 - row % VECTORS : row % VECTORS;
    return &lanes_at(sheet->vectors[i], row / VECTORS);
}

// The lane on the other side of a crease. The two outer lanes of the first vector map to
// themselves: the first is at the edge of the board, and in the last the two halves meet within one
// word.
#define ACROSS_FIRST(lane) ((lane) % (LANE_COUNT - 1) ? (((lane)-1) ^ 1) + 1 : (lane))
#define ACROSS_LAST(lane) ((lane) ^ 1)

LANES_INLINE Lanes sheet_before(const Sheet *sheet, int i) {
    return i > 0 ? sheet->vectors[i - 1] : lanes_shuffle(sheet->vectors[i], ACROSS_FIRST);
}

LANES_INLINE Lanes sheet_after(const Sheet *sheet, int i) {
    return i < VECTORS - 1 ? sheet->vectors[i + 1] : lanes_shuffle(sheet->vectors[i], ACROSS_LAST);
}

// The bits of a vector that are squares of the northern half.
LANES_INLINE Lanes northern(int colour, int i) {
    Lanes odd_rows = -((LANE_NUMBERS + (unsigned)i) & 1);
    return odd_rows ^ 0x5555555555555555U << colour;
}

LANES_INLINE bool sheets_intersect(const Sheet *a, const Sheet *b) {
    Lanes common = {0};
    sheet_each(i) common |= a->vectors[i] & b->vectors[i];
    return lanes_any(common);
}

// On entry the first sheet has the whole rows of the northern half, and the second those of the
// southern half. Afterwards the first has the squares of the colour `first`, and the second the
// rest.
LANES_INLINE void sheets_fold(Sheet sheets[2], int first) {
    sheet_each(i) {
        Lanes exchanged = (sheets[0].vectors[i] ^ sheets[1].vectors[i]) & ~northern(first, i);
        sheets[0].vectors[i] ^= exchanged;
        sheets[1].vectors[i] ^= exchanged;
    }
}

#define REVERSED(lane) (LANE_COUNT - 1 - (lane))

// Adds the squares of `from` to `to` where the two overlap. `to` lies an even number of columns to
// the `right` of `from`, and -1, 0 or 1 half sheets `down`. Reversing the lanes swaps the two
// halves.
LANES_INLINE void sheet_add(Sheet *to, const Sheet *from, int colour, int right, int down) {
    sheet_each(i) {
        Lanes squares = from->vectors[i];
        if (down != 0)
            squares = lanes_shuffle(squares, REVERSED) & northern(colour ^ (down < 0), i);
        to->vectors[i] |= right > 0 ? squares >> right : squares << -right;
    }
}
