// What can be said about a step's time from its samples.
#pragma once

#include <aoc/vec.h>

#include "model/timing.h"

// The samples of one round. Samples from one process are correlated, so the confidence interval is
// computed over rounds, which are independent enough.
typedef struct {
    int64_t median_ns, min_ns, samples;
} TimingRound;

typedef Vec(TimingRound) TimingRounds;

// The fewest rounds that give an interval.
enum { TIMING_ENOUGH_ROUNDS = 6 };

// The median of at least one round, with its interval. It assumes no distribution.
Timing timing_of_rounds(TimingRounds rounds);

// Whether a run in a new process took so long that its page faults hardly count. Then sampling in
// one process and in many give the same time.
bool timing_is_long(Timing time);

// A difference is significant if the intervals are apart and it exceeds both `least`, a fraction,
// and all that the load on either time could explain.
Comparison timing_compare(Timing time, Timing other, double least);
