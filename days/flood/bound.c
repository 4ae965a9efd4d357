// Computes the Pucherts' lower bound for a whole batch. The same steps give each position a score.
#include "batch.h"

// Adds two bits to `*digit` in each lane, and returns the carry.
static Lanes add_bits(Lanes *digit, Lanes a, Lanes b) {
    Lanes odd = *digit ^ a, carry = (*digit & a) | (odd & b);
    *digit = odd ^ b;
    return carry;
}

// Adds 1 in some lanes. The lanes' numbers are stored in binary, with a slice for each digit.
static void add_one(Lanes *number, Lanes lanes) {
    for (; lanes_any(lanes); number++) lanes = add_bits(number, lanes, NO_LANES);
}

// Adds `number` times `factor`, by shifts.
static void add_multiple(Lanes *sum, const Lanes *number, int digits, uint64_t factor) {
    for (; factor; factor &= factor - 1) {
        Lanes *shifted = sum + __builtin_ctzll(factor), carry = NO_LANES;
        for (int d = 0; d < digits; d++) carry = add_bits(&shifted[d], number[d], carry);
        add_one(shifted + digits, carry);
    }
}

// Counts the stars of the band that each lane has touched, eight at a time with Harley and Seal's
// tree of adders. Returns the number of digits in `counts`, and sets `done` to the lanes that have
// touched them all.
static int count_touched_in_band(const Batch *batch, Lanes counts[32], Lanes *done) {
    const Lanes *touched = (Lanes *)batch->touched;
    const int *center = batch->regions->center, *stars = batch->band.stars;
    int size = batch->band.size, digits = 3;
    for (; size >> digits; digits++) counts[digits] = NO_LANES;
    Lanes ones = NO_LANES, twos = NO_LANES, fours = NO_LANES, all = ALL_LANES;
    for (int first = 0; first < size; first += 8) {
        Lanes in[8] = {0};
        LANES_UNROLL
        for (int i = 0; i < 8; i++)
            if (first + i < size) all &= in[i] = touched[center[stars[first + i]]];
        Lanes a = add_bits(&ones, in[0], in[1]), b = add_bits(&ones, in[2], in[3]);
        Lanes c = add_bits(&ones, in[4], in[5]), d = add_bits(&ones, in[6], in[7]);
        Lanes e = add_bits(&twos, a, b), f = add_bits(&twos, c, d);
        Lanes carry = add_bits(&fours, e, f);
        for (int digit = 3; digit < digits; digit++)
            carry = add_bits(&counts[digit], carry, NO_LANES);
    }
    counts[0] = ones;
    counts[1] = twos;
    counts[2] = fours;
    *done = all;
    return digits;
}

// With few colours, the distance to the farthest regions decides the length of a game, so late
// steps weigh most. With many colours, the number of regions left decides it, so all steps weigh
// the same. The cap keeps a score within 64 bits.
static uint64_t step_weight(const Regions *regions, int step) {
    enum { FEW_COLORS = 32, MOST_STEPS = 2048 };
    uint64_t steps = (uint64_t)math_min(step, MOST_STEPS) + 1;
    return regions->colors <= FEW_COLORS ? steps * steps : 1;
}

void batch_rate(Batch *batch, int most, Ratings *ratings) {
    *ratings = (Ratings){0};
    uint64_t if_untouched = 0; // the score if no star were touched; the touched ones are subtracted
    for (int step = 0; batch->band.size > 0; step++) {
        Lanes counts[32], done;
        int digits = count_touched_in_band(batch, counts, &done);
        uint64_t weight = step_weight(batch->regions, step);
        add_one(ratings->bound.slices, ~done);
        add_multiple(ratings->score.slices, counts, digits, weight);
        if_untouched += (uint64_t)(batch->regions->stars - batch->band.settled) * weight;
        if (step == most || (step % 16 == 15 && clock_ns() > batch->deadline)) break;
        batch_play_all(batch);
    }
    slices_transpose(&ratings->bound);
    slices_transpose(&ratings->score);
    for (int i = 0; i < 64; i++) ratings->score.slices[i] = if_untouched - ratings->score.slices[i];
}
