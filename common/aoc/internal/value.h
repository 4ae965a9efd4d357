// A number, a character or a string, for the calls that take a mix of them.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "variadic.h"

typedef struct {
    enum {
        AOC_VALUE_STR,
        AOC_VALUE_C_STRING,
        AOC_VALUE_CHAR,
        AOC_VALUE_INT, // of that very type, which is also that of 'a'
        AOC_VALUE_UNSIGNED,
        AOC_VALUE_NUMBER
    } kind;
    const char *spelling; // as the caller wrote it
    union {
        AocNumber number; // also of a character
        AocStr text;
    };
} AocValue;

// An array of AocValue and its length, as two arguments.
#define aoc_values(...)                                                                         \
    (aoc_require_few(__VA_ARGS__), (AocValue[]){AOC_APPLY(aoc_value, AOC_COMMA, __VA_ARGS__)}), \
        AOC_ARGUMENT_COUNT(__VA_ARGS__)

// As for text, the value stands once for its type, and once outside the block.
// clang-format off
#define aoc_value(value) _Generic(AOC_BLOCK(                                                       \
    AOC_TYPE(value) *aoc_type = 0;                                                                 \
    AOC_REQUIRE(aoc_is_number(*aoc_type) ||                                                        \
                    _Generic(*aoc_type, AocStr: 1, char *: 1, const char *: 1, default: 0),        \
                "this takes numbers, characters and strings: write * before a pointer to one, "    \
                "and give the fields of a struct one by one");                                     \
    *aoc_type;), AocStr: aoc_value_str, char *: aoc_value_chars, const char *: aoc_value_chars,    \
    char: aoc_value_char, int: aoc_value_int, unsigned: aoc_value_unsigned,                        \
    unsigned long: aoc_value_unsigned, unsigned long long: aoc_value_unsigned,                     \
    __uint128_t: aoc_value_unsigned, float: aoc_value_real, double: aoc_value_real,                \
    long double: aoc_value_real, default: aoc_value_signed)(value, #value)
// clang-format on

AocValue aoc_value_str(AocStr value, const char *spelling) AOC_LINK(value_str);
AocValue aoc_value_chars(const char *value, const char *spelling) AOC_LINK(value_chars);
AocValue aoc_value_char(char value, const char *spelling) AOC_LINK(value_char);
AocValue aoc_value_int(int value, const char *spelling) AOC_LINK(value_int);
AocValue aoc_value_signed(__int128_t value, const char *spelling) AOC_LINK(value_signed);
AocValue aoc_value_unsigned(__uint128_t value, const char *spelling) AOC_LINK(value_unsigned);
AocValue aoc_value_real(long double value, const char *spelling) AOC_LINK(value_real);
