// The time of a step, and what can be said of it from samples.
#pragma once

#include <aoc/vec.h>

// Not measured when zeroed.
typedef struct {
    int64_t ns; // of the one run, or a benchmark's median
    int64_t peak_bytes;

    // For a benchmark only
    int64_t samples, min_ns;
    int64_t low_ns, high_ns; // the median's 95% confidence interval, or 0 for too few rounds
} Timing;

// The samples of one round. Those of one process and one moment share their luck, so it is rounds,
// not samples, that are independent enough for an interval.
typedef struct {
    int64_t median_ns, min_ns, samples;
} TimingRound;

typedef Vec(TimingRound) TimingRounds;

// The fewest rounds that give an interval.
enum { TIMING_ENOUGH_ROUNDS = 6 };

// The median of at least one round, with its interval. It assumes no distribution.
Timing timing_of_rounds(TimingRounds rounds);

// Samples in one process reuse its pages, while each new process has to get them from the system.
typedef enum { TIMING_UNSAMPLED, TIMING_IN_PROCESS, TIMING_PROCESS_PER_SAMPLE } TimingMethod;

// As in the JSON.
const char *timing_method_name(TimingMethod method);

// Whether a time from a new process is so long, for its memory, that the method matters little.
bool timing_is_long(Timing time);

// A new object with `ns` and, for a benchmark, the rest.
struct json_t *timing_to_json(Timing time);

// There is no comparison when zeroed.
typedef struct {
    double ratio; // above 1 is slower
    bool significant;
} Comparison;

// A difference is significant if the intervals are apart and it exceeds `least`, a fraction.
Comparison timing_compare(Timing time, Timing other, double least);
