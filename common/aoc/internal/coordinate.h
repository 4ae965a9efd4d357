// What points in the plane and in space share: the checked arithmetic of one coordinate, and the
// macros that pass the caller's line to it.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "argument.h"

// A call with a value and a number of any type, which draws a warning if it is not whole.
#define aoc_with_amount(function, ...) \
    function(aoc_first_of(__VA_ARGS__), aoc_amount(AOC_FRESH, aoc_second_of(__VA_ARGS__)), AOC_HERE)

// A negated size_t means a negative amount.
#define aoc_amount(given, number)                                                   \
    AOC_BLOCK(aoc_take(given, number);                                              \
              AOC_REQUIRE(aoc_is_number(given), "the second argument is a number"); \
              aoc_is_integer(given) && sizeof(given + 0) <= 8                       \
                  ? (int64_t)given                                                  \
                  : aoc_amount_real((long double)given, AOC_HERE);)

#define aoc_each_step(next, Type, steps, add, ...)                                             \
    for (Type aoc_from_##next = aoc_one_##Type(__VA_ARGS__), *aoc_step_##next = (Type *)steps, \
              next;                                                                            \
         aoc_step_##next < steps + AOC_COUNT(steps) &&                                         \
         (next = add(aoc_from_##next, *aoc_step_##next, AOC_HERE), (void)next, AOC_GO_ON);     \
         aoc_step_##next++)

__attribute__((cold)) void aoc_warn_coordinate(int a, char operation, int64_t b, AocCaller caller)
    AOC_LINK(warn_coordinate);

int64_t aoc_amount_real(long double number, AocCaller caller) AOC_LINK(amount_real);

AOC_CORE int aoc_coordinate_add(int a, int64_t b, AocCaller caller) {
    int sum;
    if (__builtin_add_overflow(a, b, &sum)) aoc_warn_coordinate(a, '+', b, caller);
    return sum;
}

AOC_CORE int aoc_coordinate_sub(int a, int64_t b, AocCaller caller) {
    int difference;
    if (__builtin_sub_overflow(a, b, &difference)) aoc_warn_coordinate(a, '-', b, caller);
    return difference;
}

AOC_CORE int aoc_coordinate_mul(int a, int64_t b, AocCaller caller) {
    int product;
    if (__builtin_mul_overflow(a, b, &product)) aoc_warn_coordinate(a, '*', b, caller);
    return product;
}

AOC_CORE int64_t aoc_gap(int64_t a, int64_t b) { return a - b < 0 ? b - a : a - b; }

// Counts up like one wheel of an odometer. Returns false when it starts again from `least`.
AOC_CORE bool aoc_advance(int *coordinate, int least, int most) {
    bool has_room = *coordinate < most;
    *coordinate = has_room ? *coordinate + 1 : least;
    return has_room;
}
