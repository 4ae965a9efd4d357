// Makes equal values equal as bytes, so that they can be keys: padding becomes zero, and so does
// -0.0.
//
// C cannot list a struct's fields, but a static object shows them. Initialised with -1 throughout,
// it has ones in each integer, the bits of -1.0 in each real, and zeros in the padding.
#pragma once // IWYU pragma: private, include <aoc.h>

#include <string.h>

#include "macros.h"

enum { AOC_MOST_KEY_BYTES = 256 };

// A statement that does this to the variable `key`. A key of more than AOC_MOST_KEY_BYTES is left
// as it is. The initialiser of `aoc_fields` makes gcc forget the missing braces before it, of which
// it would otherwise complain in a user's initialiser around this. clang-format off
#define aoc_clear_padding(key)                                                                    \
    AOC_BLOCK(                                                                                    \
        _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wconversion\"")         \
            _Pragma("GCC diagnostic ignored \"-Wint-conversion\"")                                \
                _Pragma("GCC diagnostic ignored \"-Wmissing-braces\"")                            \
                    _Pragma("GCC diagnostic ignored \"-Wmissing-field-initializers\"")            \
                        _Pragma("GCC diagnostic ignored \"-Woverflow\"") _Pragma(                 \
                            "GCC diagnostic ignored \"-Wsign-conversion\"") static const struct { \
                            __typeof__(key) fields;                                               \
                            signed char rest[AOC_MOST_KEY_BYTES];                                 \
                        } aoc_ones = {AOC_X4(AOC_X4(AOC_X4(AOC_X4(-1))))}; /* NOLINT */           \
        _Pragma("GCC diagnostic pop") const void *aoc_fields = &aoc_ones; aoc_tidy_key(           \
            (void *)&key, aoc_fields, sizeof key, __alignof__(key), aoc_has_padding_left(key));)
// clang-format on

#define AOC_X4(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__

// gcc clears padding by itself, and unlike us it knows every member of a union.
#if __has_builtin(__builtin_clear_padding)
#define aoc_has_padding_left(key) (__builtin_clear_padding(&key), false)
#else
#define aoc_has_padding_left(key) (!aoc_is_union(key))
#endif

void aoc_tidy_key_with_reals(void *key, const void *ones, size_t size, bool masked)
    AOC_LINK(tidy_key_with_reals);

AOC_CORE uint64_t aoc_word_at(const void *bytes, size_t at, size_t size) {
    uint64_t word = 0;
    memcpy(&word, (const char *)bytes + at, size - at < 8 ? size - at : 8);
    return word;
}

// For a key with neither padding nor reals, the optimiser leaves nothing of this.
AOC_CORE void aoc_tidy_key(void *key, const void *ones, size_t size, size_t align, bool masked) {
    if (size > AOC_MOST_KEY_BYTES) return;
    // clang must not see padding that is due to a wider alignment: it is undefined there.
    if (masked && align > 8) __asm__("" : "+r"(ones));
    uint64_t reals = 0; // -1.0 has a byte 0xBF in every floating-point type
#pragma GCC unroll 32
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = aoc_word_at(ones, at, size) ^ 0xBFBFBFBFBFBFBFBFU;
        reals |= (word - 0x0101010101010101U) & ~word & 0x8080808080808080U;
    }
    if (reals) aoc_tidy_key_with_reals(key, ones, size, masked);
    for (size_t at = 0; masked && !reals && at < size; at += 8) {
        uint64_t word = aoc_word_at(key, at, size) & aoc_word_at(ones, at, size);
        memcpy((char *)key + at, &word, size - at < 8 ? size - at : 8);
    }
}
