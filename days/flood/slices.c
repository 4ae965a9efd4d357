#include "slices.h"

// Rows are read and written a cache line at a time.
enum { LINE_WORDS = 8 };

// Transposing a square of 64 x 64 bits takes six rounds, each of which swaps the two off-diagonal
// quarters of smaller squares. This does three of them for eight vectors, which stay in registers.
LANES_INLINE void swap_quarters(Lanes *slices, int step) {
    Lanes held[8];
    LANES_UNROLL
    for (int i = 0; i < 8; i++) held[i] = slices[i * step];
    LANES_UNROLL
    for (int half = 4; half > 0; half /= 2) {
        int shift = half * step;
        uint64_t low_halves = UINT64_MAX / (((uint64_t)1 << shift) + 1);
        LANES_UNROLL
        for (int i = 0; i < 8; i++) {
            if (i & half) continue;
            Lanes change = (held[i] >> shift ^ held[i + half]) & low_halves;
            held[i] ^= change << shift;
            held[i + half] ^= change;
        }
    }
    LANES_UNROLL
    for (int i = 0; i < 8; i++) slices[i * step] = held[i];
}

void slices_transpose(LaneWords *words) {
    for (int i = 0; i < 8; i++) swap_quarters(words->slices + i, 8);
    for (int i = 0; i < 8; i++) swap_quarters(words->slices + 8 * i, 1);
}

void slices_from_rows(LaneWords *slices, BitRows rows, const int *indexes, int count) {
    for (int first = 0; first < rows.words; first += LINE_WORDS) {
        int end = math_min(first + LINE_WORDS, rows.words);
        for (int w = first; w < end; w++) {
            Lanes spare = NO_LANES + bit_row(rows, indexes[0])[w];
            for (int i = count / LANE_COUNT; i < 64; i++) slices[w].slices[i] = spare;
        }
        for (int lane = 0; lane < count; lane++) {
            const uint64_t *row = bit_row(rows, indexes[lane]);
            for (int w = first; w < end; w++) slices[w].of_lane[lane] = row[w];
        }
        for (int w = first; w < end; w++) slices_transpose(&slices[w]);
    }
}

void slices_to_rows(BitRows rows, const LaneWords *slices, int count) {
    LaneWords line[LINE_WORDS];
    for (int first = 0; first < rows.words; first += LINE_WORDS) {
        int words = math_min(rows.words - first, LINE_WORDS);
        for (int w = 0; w < words; w++) {
            line[w] = slices[first + w];
            slices_transpose(&line[w]);
        }
        for (int lane = 0; lane < count; lane++)
            for (int w = 0; w < words; w++) bit_row(rows, lane)[first + w] = line[w].of_lane[lane];
    }
}
