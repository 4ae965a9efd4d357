// The Pucherts' bound for a whole batch, and a score from the same steps.
#include "batch.h"

// Adds two bits to `*digit` in each lane, and returns the carry.
static Lanes add_bits(Lanes *digit, Lanes a, Lanes b) {
    Lanes odd = *digit ^ a, carry = (*digit & a) | (odd & b);
    *digit = odd ^ b;
    return carry;
}

// Counts in binary, a slice for each digit. Harley and Seal's tree of adders takes eight at a time.
static void count_touched_in_band(const Batch *batch, LaneWords *counts) {
    const Lanes *touched = (Lanes *)batch->touched;
    Lanes ones = NO_LANES, twos = NO_LANES, fours = NO_LANES;
    *counts = (LaneWords){0};
    for (int first = 0, size = batch->band_size; first < size; first += 8) {
        Lanes in[8];
        LANES_UNROLL
        for (int i = 0; i < 8; i++)
            in[i] = first + i < size ? touched[batch->band[first + i]] : NO_LANES;
        Lanes a = add_bits(&ones, in[0], in[1]), b = add_bits(&ones, in[2], in[3]);
        Lanes c = add_bits(&ones, in[4], in[5]), d = add_bits(&ones, in[6], in[7]);
        Lanes e = add_bits(&twos, a, b), f = add_bits(&twos, c, d);
        Lanes carry = add_bits(&fours, e, f);
        for (int digit = 3; size >> digit; digit++)
            carry = add_bits(&counts->slices[digit], carry, NO_LANES);
    }
    counts->slices[0] = ones;
    counts->slices[1] = twos;
    counts->slices[2] = fours;
    slices_transpose(counts);
}

// With few colours the way to the farthest regions decides a game, so late steps weigh most. With
// many, it is the work of taking in all the others. The cap keeps a score within 64 bits.
static uint64_t step_weight(const Regions *regions, int step) {
    enum { FEW_COLORS = 32, MOST_STEPS = 2048 };
    uint64_t steps = (uint64_t)math_min(step, MOST_STEPS) + 1;
    return regions->colors <= FEW_COLORS ? steps * steps : 1;
}

void batch_judge(Batch *batch, int most, Verdicts *verdicts) {
    *verdicts = (Verdicts){0};
    for (int step = 0; batch->band_size > 0; step++) {
        LaneWords touched;
        count_touched_in_band(batch, &touched);
        uint64_t unsettled = (uint64_t)(batch->regions->count - batch->settled);
        uint64_t weight = step_weight(batch->regions, step);
        for (int i = 0; i < 64; i++) {
            Lanes untouched = unsettled - touched.slices[i];
            verdicts->bound.slices[i] += -untouched >> 63;
            verdicts->score.slices[i] += untouched * weight;
        }
        if (step == most || clock_ns() > batch->deadline) break;
        batch_play_all(batch);
    }
}
