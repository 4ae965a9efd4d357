#include "bench/statistics.h"

#include <aoc/math.h>
#include <aoc/sort.h>

// A clock cannot tell times apart that differ by less.
enum { CLOCK_GRAIN_NS = 25 };

enum { SHORT_SAMPLE_NS = 500000000 };

// The relative error that is assumed for a time that has no confidence interval.
static const double UNKNOWN_NOISE = 0.1;

// Other work takes the processor away, and also slows what is left of it, through the caches and
// the cores that it shares. This allows for the second.
static const double SHARING_COST = 2;

// How many of `count` sorted values to drop from each end, so that the rest still hold the true
// median with 95% confidence; or -1 if even all of them do not. Each value is below that median
// with the chance of a coin toss.
static ptrdiff_t droppable(ptrdiff_t count) {
    double chance = 1; // that exactly `below` values are below the median
    for (ptrdiff_t i = 0; i < count; i++) chance /= 2;
    ptrdiff_t below = 0;
    for (double tail = chance; tail <= 0.025 && below < count / 2; below++) {
        chance *= (double)(count - below) / (double)(below + 1);
        tail += chance;
    }
    return below - 1;
}

Timing timing_of_rounds(TimingRounds rounds) {
    Timing time = {.min_ns = INT64_MAX};
    Vec(int64_t) medians = {0};
    vec_each(round, &rounds) {
        vec_push(&medians, round->median_ns);
        time.min_ns = math_min(time.min_ns, round->min_ns);
        time.samples += round->samples;
    }
    vec_sort(&medians);
    time.ns = (vec_at(&medians, (medians.len - 1) / 2) + vec_at(&medians, medians.len / 2)) / 2;
    ptrdiff_t dropped = droppable(medians.len);
    if (dropped >= 0) {
        time.low_ns = medians.items[dropped];
        time.high_ns = medians.items[medians.len - 1 - dropped];
    }
    return time;
}

// A first touch of memory takes up to 2 ns a byte in a virtual machine, and a tenth of that
// outside.
bool timing_is_long(Timing time) { return time.ns > 20 * time.peak_bytes; }

static bool clearly_slower(Timing time, Timing other, double least) {
    // One wait for the processor can multiply a short sample by any factor.
    if (time.load > 0 && !time.low_ns && time.ns < SHORT_SAMPLE_NS) return false;
    double low = time.low_ns ? (double)time.low_ns : (double)time.ns * (1 - UNKNOWN_NOISE);
    double high = other.high_ns ? (double)other.high_ns : (double)other.ns * (1 + UNKNOWN_NOISE);
    return low > high + CLOCK_GRAIN_NS && (double)time.ns > (double)other.ns * (1 + least);
}

Comparison timing_compare(Timing time, Timing other, double least) {
    if (time.ns <= 0 || other.ns <= 0) return (Comparison){0};
    double load = math_max(time.load, other.load);
    least = math_max(least, SHARING_COST * load - 1);
    return (Comparison){(double)time.ns / (double)other.ns,
                        clearly_slower(time, other, least) || clearly_slower(other, time, least),
                        load > 0};
}
