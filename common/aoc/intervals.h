// A set of integers that is kept as ranges, so that they may be of any size. Empty when zeroed:
//
//     Intervals taken = {0};
//     intervals_add(&taken, (Interval){5, 1000000});
//     vec_each(range, &taken) printf("%" PRId64 "\n", range->first);
#pragma once // IWYU pragma: private, include <aoc.h>

#include "vec.h"

// A range of integers:  (Interval){5, 9}
typedef struct {
    int64_t first, last; // both included; empty if `first` is the larger
} Interval;

// In ascending order, and no two overlap or touch. A change moves the ranges between it and the
// nearer end, so add a million of them in order, either way round.
typedef Vec(Interval) Intervals;

// Add and remove all the integers of a range.
void intervals_add(Intervals *set, Interval range) AOC_LINK(intervals_add);
void intervals_remove(Intervals *set, Interval range) AOC_LINK(intervals_remove);

// Whether an integer is in the set.
bool intervals_has(const Intervals *set, int64_t number) AOC_LINK(intervals_has);

// Empties a set, and keeps its memory for the next ranges.
#define intervals_clear(set) vec_clear(set)

// How many integers the set holds.
#define intervals_count(set) aoc_call_reading(aoc_intervals_count, set, AOC_HERE)

// What the macros above expand to. The first lets the function of its name read a temporary.

#define intervals_has(...) \
    aoc_call_reading(intervals_has, aoc_first_of(__VA_ARGS__), aoc_second_of(__VA_ARGS__))

int64_t aoc_intervals_count(const Intervals *set, AocCaller caller) AOC_LINK(intervals_count);
