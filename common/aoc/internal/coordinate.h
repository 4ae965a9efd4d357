// What points in the plane and in space share: the checked arithmetic of one coordinate, and the
// macros that pass the caller's line to it.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "advice.h"

// The call inside sizeof is not made. It lets the compiler complain in the public function's name.
#define aoc_with_caller(function, ...) \
    ((void)sizeof((function)(__VA_ARGS__)), aoc_##function(__VA_ARGS__, AOC_HERE))

// The same for a value and a number of any type, which draws a warning if it is not whole.
#define aoc_with_amount(function, ...)      \
    ((void)sizeof((function)(__VA_ARGS__)), \
     aoc_##function(aoc_first_of(__VA_ARGS__), aoc_amount(aoc_second_of(__VA_ARGS__)), AOC_HERE))

// clang-format off
#define aoc_amount(number) _Generic((number) + 0LL, long long: aoc_amount_whole, \
    unsigned long long: aoc_amount_unsigned, default: aoc_amount_real)(number, AOC_HERE)
// clang-format on

// A struct that is passed as one value.
#define aoc_whole(Type, example, ...)                               \
    (aoc_require(aoc_has_type((__VA_ARGS__), Type),                 \
                 "this takes one " #Type ", such as " example       \
                 ": leave out the &, or write * before a pointer"), \
     (__VA_ARGS__))

#define aoc_each_step(next, Type, steps, add, ...)                                    \
    for (Type aoc_from_##next = aoc_whole(Type, AOC_EXAMPLE_##Type, __VA_ARGS__),     \
              *aoc_step_##next = (Type *)steps, next;                                 \
         aoc_step_##next < steps + AOC_COUNT(steps) &&                                \
         (next = add(aoc_from_##next, *aoc_step_##next, AOC_HERE), (void)next, true); \
         aoc_step_##next++)

__attribute__((cold)) void aoc_warn_coordinate(int a, char operation, int64_t b, AocCaller caller)
    AOC_LINK(warn_coordinate);

AOC_CORE int64_t aoc_amount_whole(int64_t number, AocCaller caller) {
    (void)caller;
    return number;
}

// A negated size_t means a negative amount. On macOS a long double could not hold it exactly.
AOC_CORE int64_t aoc_amount_unsigned(uint64_t number, AocCaller caller) {
    (void)caller;
    return (int64_t)number;
}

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
