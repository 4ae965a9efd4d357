// A set of integers that is kept as ranges, so that they may be of any size. Empty when zeroed:
//
//     Intervals taken = {0};
//     intervals_add(&taken, (Interval){5, 1000000});
//     vec_each(range, &taken) printf("%" PRId64 "\n", range->first);
#pragma once // IWYU pragma: private, include <aoc.h>

#include "vec.h"

typedef struct {
    int64_t first, last; // both included; empty if `first` is the larger
} Interval;

// In ascending order, and no two overlap or touch. A change moves the ranges between it and the
// nearer end, so add a million of them in order, either way round.
typedef Vec(Interval) Intervals;

void intervals_add(Intervals *set, Interval range) AOC_LINK(intervals_add);
void intervals_remove(Intervals *set, Interval range) AOC_LINK(intervals_remove);

bool intervals_has(const Intervals *set, int64_t number) AOC_LINK(intervals_has);

// Empties a set, and keeps its memory for the next ranges.
#define intervals_clear(set) vec_clear(set)

// How many integers the set holds.
#define intervals_count(set) aoc_intervals_count(aoc_pointer_to(Intervals, set), AOC_HERE)

// What the macros above expand to. The first ones stand before the functions of the same names, to
// say what to write when an & or the name of a type is missing.

#define intervals_add(...) aoc_intervals_call(intervals_add, __VA_ARGS__)
#define intervals_remove(...) aoc_intervals_call(intervals_remove, __VA_ARGS__)
#define intervals_has(...) aoc_intervals_call(intervals_has, __VA_ARGS__)

#define aoc_intervals_call(function, ...)                                                        \
    AOC_BLOCK(                                                                                   \
        AOC_REQUIRE_TWO("this takes two arguments, as in intervals_add(&set, (Interval){1, 5})", \
                        __VA_ARGS__);                                                            \
        aoc_require_pointer_to(Intervals, aoc_first_of(__VA_ARGS__)); function(__VA_ARGS__);)

int64_t aoc_intervals_count(const Intervals *set, AocCaller caller) AOC_LINK(intervals_count);
