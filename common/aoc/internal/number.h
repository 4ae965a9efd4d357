// A number of any of C's types with its exact value, so that a function can take whichever type a
// macro was given.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "caller.h"

typedef struct {
    bool is_real, is_negative;
    __uint128_t bits; // an integer in two's complement
    long double real;
} AocNumber;

#ifndef __cplusplus
// clang-format off
#define aoc_number(...) _Generic((__VA_ARGS__) + 0LL, __uint128_t: aoc_number_unsigned, \
    float: aoc_number_real, double: aoc_number_real, long double: aoc_number_real, \
    default: aoc_number_signed)(__VA_ARGS__)
// clang-format on

AOC_CORE AocNumber aoc_number_signed(__int128_t value) {
    return (AocNumber){.is_negative = value < 0, .bits = (__uint128_t)value};
}

AOC_CORE AocNumber aoc_number_unsigned(__uint128_t value) { return (AocNumber){.bits = value}; }

AOC_CORE AocNumber aoc_number_real(long double value) {
    return (AocNumber){.is_real = true, .is_negative = value < 0, .real = value};
}

AOC_CORE long double aoc_number_as_real(AocNumber number) {
    if (number.is_real) return number.real;
    return number.is_negative ? (long double)(__int128_t)number.bits : (long double)number.bits;
}

// A number in decimal. An integer is exact, and a real has enough digits to tell it from any other
// double.
typedef struct {
    char text[48];
} AocDigits;

AocDigits aoc_number_digits(AocNumber number) AOC_LINK(number_digits);

__attribute__((cold)) void aoc_warn_changed(AocNumber given, AocNumber held, AocCaller caller)
    AOC_LINK(warn_changed);

// Warns if a conversion turned `given` into another number. Rounding between reals does not count.
AOC_CORE void aoc_check_same(AocNumber given, AocNumber held, AocCaller caller) {
    bool same = given.is_real == held.is_real
                    ? given.bits == held.bits && given.is_negative == held.is_negative
                    : aoc_number_as_real(given) == aoc_number_as_real(held);
    if (!same && !(given.is_real && held.is_real)) aoc_warn_changed(given, held, caller);
}

__attribute__((cold)) void aoc_warn_changed_int64(int64_t given, int64_t held, AocCaller caller)
    AOC_LINK(warn_changed_int64);

AOC_CORE void aoc_check_same_int64(int64_t given, int64_t held, AocCaller caller) {
    if (given != held) aoc_warn_changed_int64(given, held, caller);
}

AOC_CORE int64_t aoc_number_as_int64(AocNumber number, AocCaller caller) {
    int64_t whole = (int64_t)number.bits;
    if (number.is_real && number.real >= -0x1p63L && number.real < 0x1p63L)
        whole = (int64_t)number.real;
    aoc_check_same(number, aoc_number_signed(whole), caller);
    return whole;
}
#endif
