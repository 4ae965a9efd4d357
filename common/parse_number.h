// Private to the toolkit: reading one integer, and storing it in a variable of any width.
#pragma once

#include "aoc/parse.h"
#include "chars.h"

typedef struct {
    Str text;
    uint64_t magnitude;
    bool negative, huge; // `huge` if the magnitude needs more than 64 bits
} Number;

// The value of the digits that start eight bytes of text, and how many there are. A loop over
// digits would mispredict its end once for each number.
static inline int digits_in_word(const char *text, uint64_t *value) {
    uint64_t word;
    memcpy(&word, text, 8);
    if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) word = __builtin_bswap64(word);
    word ^= 0x3030303030303030U;
    uint64_t others = ((word + 0x7676767676767676U) | word) & 0x8080808080808080U;
    int count = others ? __builtin_ctzll(others) / 8 : 8;
    word = word << (32 - 4 * count) << (32 - 4 * count);
    word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FFU;
    word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFFU;
    *value = (word * 10000 + (word >> 32)) & UINT32_MAX;
    return count;
}

// Reads the digits from `digits` on. The number's sign, if it has one, is at `start`.
AOC_INLINE Number number_read(const char *start, const char *digits, const char *end) {
    Number number = {.negative = *start == '-'};
    int count = 8;
    if (end - digits >= 8) digits += count = digits_in_word(digits, &number.magnitude);
    for (; count == 8 && digits < end && is_digit(*digits); digits++) {
        number.huge |= __builtin_mul_overflow(number.magnitude, 10, &number.magnitude);
        number.huge |= __builtin_add_overflow(number.magnitude, *digits - '0', &number.magnitude);
    }
    number.text = (Str){start, digits - start};
    return number;
}

// Stores a number in a variable of an integer kind, or rejects the input if it does not fit.
void number_store(Number number, AocTargetKind kind, void *variable) AOC_LINK(number_store);

static inline AocTargetKind target_kind(const AocTargets *targets, ptrdiff_t index) {
    if (index >= 16) aoc_misuse(targets->caller, "at most 16 variables can be read at once");
    return targets->kinds >> 4 * index & 15;
}
