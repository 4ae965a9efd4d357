// A set of integers that is kept as ranges, so that they may be of any size. Empty when zeroed:
//
//     Intervals taken = {0};
//     intervals_add(&taken, (Interval){5, 1000000});
//     vec_each(range, &taken) printf("%" PRId64 "\n", range->first);
#pragma once

#include "vec.h"

typedef struct {
    int64_t first, last; // both included; empty if `first` is the larger
} Interval;

// In ascending order, and no two overlap or touch. A change moves the ranges after it, so add very
// many of them in ascending order.
typedef Vec(Interval) Intervals;

void intervals_add(Intervals *set, Interval range) AOC_LINK(intervals_add);
void intervals_remove(Intervals *set, Interval range) AOC_LINK(intervals_remove);

bool intervals_has(const Intervals *set, int64_t number) AOC_LINK(intervals_has);

// How many integers the set holds.
#define intervals_count(set) aoc_intervals_count(set, AOC_HERE)

// What the macros above expand to.

int64_t aoc_intervals_count(const Intervals *set, AocCaller caller) AOC_LINK(intervals_count);
