// A position is stored as a row of bits, with one bit for each region. For playing, BATCH positions
// are transposed into slices. A slice is a vector that belongs to one region and has one bit for
// each position. In this folder, such a bit is called a lane.
#pragma once

#include <aoc.h>
#include <aoc/lanes.h>

enum { BATCH = 64 * LANE_COUNT };

#define NO_LANES ((Lanes){0})
#define ALL_LANES (~NO_LANES)

// A table whose rows start `stride` words apart. Only the first `words` of each row are used.
typedef struct {
    uint64_t *bits;
    int words;
    ptrdiff_t stride;
} BitRows;

// A number for each lane; or, transposed, 64 slices of which the first holds the lowest bits.
typedef union {
    uint64_t of_lane[BATCH];
    Lanes slices[64];
} LaneWords;

static inline int words_for(int bits) { return (bits + 63) / 64; }

static inline int batches_for(int positions) { return (positions + BATCH - 1) / BATCH; }

// How many of `threads` are worth starting, if each must get at least `share` of the `work`.
static inline int threads_for(int threads, int64_t work, int share) {
    return (int)math_min(threads, math_max(work / share, 1));
}

static inline uint64_t *bit_row(BitRows rows, int index) { return rows.bits + index * rows.stride; }

static inline void slice_set(Lanes *slice, int lane) {
    lanes_at(*slice, lane % LANE_COUNT) |= (uint64_t)1 << lane / LANE_COUNT;
}

// A slice in which the lanes below `end` are set.
static inline Lanes slice_before(int end) {
    if (end == BATCH) return ALL_LANES;
    Lanes bit = NO_LANES + ((uint64_t)1 << end / LANE_COUNT);
    return (bit - 1) | (bit & (Lanes)(LANE_NUMBERS < (uint64_t)(end % LANE_COUNT)));
}

// The index of any lane that is set. At least one must be.
static inline int slice_some_lane(Lanes slice) {
    int word = __builtin_ctzll(lanes_signs((ByteLanes)(slice != 0))) / 8;
    return __builtin_ctzll(slice[word]) * LANE_COUNT + word;
}

// Turns either form of a LaneWords into the other.
void slices_transpose(LaneWords *words);

// Fills `rows.words` LaneWords with the slices of `count` rows. Spare lanes repeat the first.
void slices_from_rows(LaneWords *slices, BitRows rows, const int *indexes, int count);

// Writes the first `count` lanes to the first rows.
void slices_to_rows(BitRows rows, const LaneWords *slices, int count);
