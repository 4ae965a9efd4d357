#include "aoc/internal/number.h"

#include <stdio.h>
#include <stdlib.h>

static AocDigits real_digits(double real) {
    AocDigits digits;
    snprintf(digits.text, sizeof digits.text, "%.15g", real);
    if (strtod(digits.text, NULL) != real) snprintf(digits.text, sizeof digits.text, "%.17g", real);
    return digits;
}

AocDigits aoc_number_digits(AocNumber number) {
    if (number.is_real) return real_digits((double)number.real);
    AocDigits digits = {"-"};
    __uint128_t magnitude = number.is_negative ? -number.bits : number.bits;
    int end = number.is_negative + 1;
    for (__uint128_t rest = magnitude; rest > 9; rest /= 10) end++;
    for (; end > number.is_negative; magnitude /= 10)
        digits.text[--end] = (char)('0' + magnitude % 10);
    return digits;
}

void aoc_warn_changed(AocNumber given, AocNumber held, AocCaller caller) {
    if (aoc_has_warned(caller)) return;
    aoc_warn(caller, "%s does not fit the type that it is converted to, and becomes %s",
             aoc_number_digits(given).text, aoc_number_digits(held).text);
}

void aoc_warn_changed_int64(int64_t given, int64_t held, AocCaller caller) {
    aoc_warn_changed(aoc_number_signed(given), aoc_number_signed(held), caller);
}
