// The time that a step took.
#pragma once

#include <aoc/base.h>

// Not measured when zeroed.
typedef struct {
    int64_t ns; // of the one run, or a benchmark's median
    int64_t peak_bytes;

    // For a benchmark only
    int64_t samples, min_ns;
    int64_t low_ns, high_ns; // the median's 95% confidence interval, or 0 for too few rounds
    double load; // of a total: the most by which other work may have slowed it, as a factor; or 0
} Timing;

// Adds a step to a total: the times add up, and the peak is the higher one.
void timing_add(Timing *total, Timing step);

// Samples in one process reuse its pages, while each new process has to get them from the system.
typedef enum { TIMING_UNSAMPLED, TIMING_IN_PROCESS, TIMING_PROCESS_PER_SAMPLE } TimingMethod;

// As in the JSON.
const char *timing_method_name(TimingMethod method);

// A new object with `ns` and, for a benchmark, the rest.
struct json_t *timing_to_json(Timing time);

// There is no comparison when zeroed.
typedef struct {
    double ratio; // above 1 is slower
    bool significant;
    bool disturbed; // either time has a `load`
} Comparison;
