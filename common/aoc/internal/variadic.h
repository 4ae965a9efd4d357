// Applies a macro to each argument of another.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "argument.h"

// AOC_APPLY(f, join, a, b, c) is `join(f(a), join(f(b), f(c)))`, for 1 to 16 arguments.
#define AOC_APPLY(f, join, ...) \
    AOC_JOIN(AOC_APPLY_, AOC_ARGUMENT_COUNT(__VA_ARGS__))(f, join, __VA_ARGS__)

#define AOC_COMMA(a, b) a, b
#define AOC_NOTHING(a, b) a b

#define aoc_require_few(...) \
    aoc_require(AOC_ARGUMENT_COUNT(__VA_ARGS__) <= 16, "this takes up to 16 values")

// From 17 to 32 arguments count as 17, so that the caller can refuse them in words.
#define AOC_ARGUMENT_COUNT(...)                                                                   \
    AOC_33RD(__VA_ARGS__, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 16, 15, \
             14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
#define AOC_33RD(a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, \
                 a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, a33, ...)  \
    a33

#define AOC_APPLY_1(f, join, a) f(a)
#define AOC_APPLY_2(f, join, a, ...) join(f(a), AOC_APPLY_1(f, join, __VA_ARGS__))
#define AOC_APPLY_3(f, join, a, ...) join(f(a), AOC_APPLY_2(f, join, __VA_ARGS__))
#define AOC_APPLY_4(f, join, a, ...) join(f(a), AOC_APPLY_3(f, join, __VA_ARGS__))
#define AOC_APPLY_5(f, join, a, ...) join(f(a), AOC_APPLY_4(f, join, __VA_ARGS__))
#define AOC_APPLY_6(f, join, a, ...) join(f(a), AOC_APPLY_5(f, join, __VA_ARGS__))
#define AOC_APPLY_7(f, join, a, ...) join(f(a), AOC_APPLY_6(f, join, __VA_ARGS__))
#define AOC_APPLY_8(f, join, a, ...) join(f(a), AOC_APPLY_7(f, join, __VA_ARGS__))
#define AOC_APPLY_9(f, join, a, ...) join(f(a), AOC_APPLY_8(f, join, __VA_ARGS__))
#define AOC_APPLY_10(f, join, a, ...) join(f(a), AOC_APPLY_9(f, join, __VA_ARGS__))
#define AOC_APPLY_11(f, join, a, ...) join(f(a), AOC_APPLY_10(f, join, __VA_ARGS__))
#define AOC_APPLY_12(f, join, a, ...) join(f(a), AOC_APPLY_11(f, join, __VA_ARGS__))
#define AOC_APPLY_13(f, join, a, ...) join(f(a), AOC_APPLY_12(f, join, __VA_ARGS__))
#define AOC_APPLY_14(f, join, a, ...) join(f(a), AOC_APPLY_13(f, join, __VA_ARGS__))
#define AOC_APPLY_15(f, join, a, ...) join(f(a), AOC_APPLY_14(f, join, __VA_ARGS__))
#define AOC_APPLY_16(f, join, a, ...) join(f(a), AOC_APPLY_15(f, join, __VA_ARGS__))
#define AOC_APPLY_17(f, join, a, ...) f(a)
