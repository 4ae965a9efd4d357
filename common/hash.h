// Private to the toolkit: hashing and comparing runs of bytes. Most are too short to pay for a
// call.
#pragma once

#include "aoc/base.h"
#include "aoc/internal/key.h"

// Two words that, with the length, tell up to 16 bytes apart. Of more bytes they are the last 16.
// The pieces overlap, so that lengths from 4 to 16 take the same branch.
AOC_INLINE AocKey bytes_tail(const char *bytes, size_t len) {
    if (len == 0) return (AocKey){0};
    const char *end = bytes + len;
    if (len > 16) return (AocKey){aoc_word_at(end - 16, 0, 8), aoc_word_at(end - 8, 0, 8)};
    if (len < 4) {
        const uint8_t *few = (const uint8_t *)bytes;
        return (AocKey){(uint64_t)(few[0] | few[len / 2] << 8 | few[len - 1] << 16)};
    }
    size_t step = len / 8 * 4;
    return (AocKey){aoc_key_word(bytes, 4) << 32 | aoc_key_word(bytes + step, 4),
                    aoc_key_word(end - 4, 4) << 32 | aoc_key_word(end - 4 - step, 4)};
}

// One mixing leaves patterns in keys such as the multiples of a power of two.
AOC_INLINE uint64_t hash_finish(uint64_t mixed) {
    uint64_t product = mixed * 0xD6E8FEB86659FD93U;
    return product >> 32 | product << 32;
}

AOC_INLINE uint64_t bytes_hash(const char *bytes, size_t len) {
    uint64_t hash = 0;
    for (size_t at = 0; at + 16 < len; at += 16)
        hash = aoc_hash_mix(aoc_word_at(bytes + at, 0, 8), aoc_word_at(bytes + at, 8, 16) ^ hash);
    AocKey tail = bytes_tail(bytes, len);
    return hash_finish(aoc_hash_mix(tail.low, tail.high) + (hash + len));
}

AOC_INLINE bool bytes_eq(const char *a, const char *b, size_t len) {
    for (size_t at = 0; at + 16 < len; at += 16)
        if (memcmp(a + at, b + at, 16) != 0) return false;
    AocKey first = bytes_tail(a, len), second = bytes_tail(b, len);
    return first.low == second.low && first.high == second.high;
}
