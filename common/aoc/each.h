// Applies a macro to each argument of another. Days use nothing in here directly.
#pragma once

#include "argument.h"

// AOC_EACH(f, between, a, b) is `f(a) between() f(b)`, for 1 to 16 arguments.
#define AOC_EACH(f, between, ...) \
    AOC_JOIN(AOC_EACH_, AOC_ARGUMENT_COUNT(__VA_ARGS__))(f, between, __VA_ARGS__)

#define AOC_COMMA() ,
#define AOC_NOTHING()

// From 17 to 32 arguments count as 17, so that the caller can refuse them in words.
#define AOC_ARGUMENT_COUNT(...)                                                                   \
    AOC_33RD(__VA_ARGS__, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 16, 15, \
             14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
#define AOC_33RD(a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, \
                 a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, a33, ...)  \
    a33

#define AOC_EACH_1(f, between, a) f(a)
#define AOC_EACH_2(f, between, a, ...) f(a) between() AOC_EACH_1(f, between, __VA_ARGS__)
#define AOC_EACH_3(f, between, a, ...) f(a) between() AOC_EACH_2(f, between, __VA_ARGS__)
#define AOC_EACH_4(f, between, a, ...) f(a) between() AOC_EACH_3(f, between, __VA_ARGS__)
#define AOC_EACH_5(f, between, a, ...) f(a) between() AOC_EACH_4(f, between, __VA_ARGS__)
#define AOC_EACH_6(f, between, a, ...) f(a) between() AOC_EACH_5(f, between, __VA_ARGS__)
#define AOC_EACH_7(f, between, a, ...) f(a) between() AOC_EACH_6(f, between, __VA_ARGS__)
#define AOC_EACH_8(f, between, a, ...) f(a) between() AOC_EACH_7(f, between, __VA_ARGS__)
#define AOC_EACH_9(f, between, a, ...) f(a) between() AOC_EACH_8(f, between, __VA_ARGS__)
#define AOC_EACH_10(f, between, a, ...) f(a) between() AOC_EACH_9(f, between, __VA_ARGS__)
#define AOC_EACH_11(f, between, a, ...) f(a) between() AOC_EACH_10(f, between, __VA_ARGS__)
#define AOC_EACH_12(f, between, a, ...) f(a) between() AOC_EACH_11(f, between, __VA_ARGS__)
#define AOC_EACH_13(f, between, a, ...) f(a) between() AOC_EACH_12(f, between, __VA_ARGS__)
#define AOC_EACH_14(f, between, a, ...) f(a) between() AOC_EACH_13(f, between, __VA_ARGS__)
#define AOC_EACH_15(f, between, a, ...) f(a) between() AOC_EACH_14(f, between, __VA_ARGS__)
#define AOC_EACH_16(f, between, a, ...) f(a) between() AOC_EACH_15(f, between, __VA_ARGS__)
#define AOC_EACH_17(f, between, a, ...) f(a)
