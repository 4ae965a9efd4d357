// How the keys of <aoc/table.h> are hashed and compared. Days use nothing in here.
#pragma once

#include "str.h"

typedef enum { AOC_KEY_BYTES, AOC_KEY_STR, AOC_KEY_C_STRING } AocKeyKind;

// What a table needs to know of its types. It is a constant wherever the table is inlined.
typedef struct {
    AocKeyKind kind;
    uint32_t key_size, size, align;
} AocShape;

// clang-format off
#define aoc_key_kind(key) _Generic(key, Str: AOC_KEY_STR, char *: AOC_KEY_C_STRING, \
    const char *: AOC_KEY_C_STRING, default: AOC_KEY_BYTES)

// As keys these would be compared by the address of their contents. They have tags to be known by.
struct AocBitSet; struct AocGrid; struct AocInts; struct AocPoints; struct AocStrBuf;
struct AocStrs;
#define aoc_is_handle(key) _Generic(&key, struct AocBitSet *: 1, struct AocGrid *: 1, \
    struct AocInts *: 1, struct AocPoints *: 1, struct AocStrBuf *: 1, struct AocStrs *: 1, \
    default: 0)
// clang-format on

// Keys are compared as bytes, so the padding between a struct's fields must be zero.
#if __has_builtin(__builtin_clear_padding)
#define aoc_clear_padding(key) __builtin_clear_padding(&key)
#else
// Clang cannot be asked where the padding is, but it shows it: in a static object whose fields are
// all -1, only the padding is zero. A second object gives away the floating-point fields, in which
// -1 has zeros too.
#define AOC_X4(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define AOC_X256(value) AOC_X4(AOC_X4(AOC_X4(AOC_X4(value))))
// clang-format off
#define aoc_clear_padding(key) \
    _Pragma("clang diagnostic push") \
    _Pragma("clang diagnostic ignored \"-Weverything\"") \
    static const __typeof__(key) aoc_ones = {AOC_X256(-1)}, /* NOLINT */ \
                                 aoc_stripes = {AOC_X256(0x5555555555555555)}; /* NOLINT */ \
    _Pragma("clang diagnostic pop") \
    if (__builtin_classify_type(key) == __builtin_classify_type((Str){0})) \
        aoc_keep_fields(&key, &aoc_ones, &aoc_stripes, sizeof key, __alignof__(key))
// clang-format on

AOC_INLINE void aoc_keep_fields(void *key, const void *ones, const void *stripes, size_t size,
                                size_t align) {
    // The optimiser must not see padding that is due to a wider alignment: it is undefined there.
    if (align > 8) __asm__("" : "+r"(ones), "+r"(stripes));
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0, fields = 0, other = 0;
        size_t len = size - at < 8 ? size - at : 8;
        memcpy(&word, (char *)key + at, len);
        memcpy(&fields, (const char *)ones + at, len);
        memcpy(&other, (const char *)stripes + at, len);
        if (other & ~fields & UINT32_MAX) fields |= UINT32_MAX;
        if ((other & ~fields) >> 32) fields |= (uint64_t)UINT32_MAX << 32;
        word &= fields;
        memcpy((char *)key + at, &word, len);
    }
}
#endif

// The low half of a hash picks the bucket, and its top byte is the tag.
AOC_INLINE uint64_t aoc_hash_mix(uint64_t hash, uint64_t word) {
    unsigned __int128 product = (unsigned __int128)(hash ^ word) * 0x9E3779B97F4A7C15U;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

// Up to eight bytes of a key. Read in halves, a Point goes from its registers straight into the
// word; read whole, gcc sends it through a vector register, which takes several times as long.
AOC_INLINE uint64_t aoc_key_word(const char *bytes, size_t left) {
    uint32_t low = 0, high = 0;
    memcpy(&low, bytes, left < 4 ? left : 4);
    if (left > 4) memcpy(&high, bytes + 4, left < 8 ? left - 4 : 4);
    return (uint64_t)high << 32 | low;
}

// A key's first byte is added rather than mixed in. So a run of integers, or a row of points, gets
// a run of buckets, which the processor fetches ahead; and no run puts two keys in one bucket.
AOC_INLINE uint64_t aoc_hash_bytes(const char *bytes, size_t size) {
    uint64_t hash = 0x243F6A8885A308D3U, first = 0;
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = aoc_key_word(bytes + at, size - at);
        if (at == 0) first = word & 0xFF;
        hash = aoc_hash_mix(hash, at == 0 ? word & ~UINT64_C(0xFF) : word);
    }
    return aoc_hash_mix(hash, 0) + (first << 56 | first);
}

uint64_t aoc_hash_text(Str text) AOC_LINK(hash_text);

AOC_INLINE Str aoc_key_text(AocShape shape, const void *key) {
    return shape.kind == AOC_KEY_STR ? *(const Str *)key : str_of(*(const char *const *)key);
}

AOC_INLINE uint64_t aoc_key_hash(AocShape shape, const void *key) {
    return shape.kind == AOC_KEY_BYTES ? aoc_hash_bytes(key, shape.key_size)
                                       : aoc_hash_text(aoc_key_text(shape, key));
}

AOC_INLINE bool aoc_key_eq(AocShape shape, const void *a, const void *b) {
    if (shape.kind != AOC_KEY_BYTES)
        return aoc_str_eq(aoc_key_text(shape, a), aoc_key_text(shape, b));
    if (shape.key_size == 8) return aoc_key_word(a, 8) == aoc_key_word(b, 8);
    return memcmp(a, b, shape.key_size) == 0;
}
