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

static inline int kind_bits(AocKind kind) { return 8 << kind / 2; }
static inline bool kind_is_signed(AocKind kind) { return kind % 2 == 0; }

// The largest integer of a kind.
static inline uint64_t kind_most(AocKind kind) {
    return UINT64_MAX >> (64 - kind_bits(kind) + kind_is_signed(kind));
}

// Stores a value, in two's complement, that is known to fit the variable.
AOC_INLINE void integer_store(uint64_t value, AocKind kind, void *variable) {
    if (kind >= AOC_KIND_INT64)
        memcpy(variable, &value, 8);
    else if (kind >= AOC_KIND_INT32)
        memcpy(variable, &(uint32_t){(uint32_t)value}, 4);
    else if (kind >= AOC_KIND_INT16)
        *(uint16_t *)variable = (uint16_t)value;
    else
        *(uint8_t *)variable = (uint8_t)value;
}

// Stores a number in a variable of an integer kind, or rejects the input if it does not fit.
void number_store(Number number, AocKind kind, void *variable) AOC_LINK(number_store);

static inline AocKind target_kind(const AocTargets *targets, ptrdiff_t index) {
    if (index >= AOC_MOST_TARGETS)
        aoc_misuse(targets->caller, "at most %d variables can be read at once", AOC_MOST_TARGETS);
    return targets->kinds >> 4 * index & 15;
}

static inline void *target_variable(const AocTargets *targets, ptrdiff_t index) {
    if (!targets->pointers[index])
        aoc_misuse(
            targets->caller,
            "variable %td is a null pointer: pass the address of an integer, a char or a Str",
            index + 1);
    return targets->pointers[index];
}
