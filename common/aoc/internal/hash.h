// The hash functions of table.h.
#pragma once // IWYU pragma: private, include <aoc.h>

#include <string.h>

#include "macros.h"

#define AOC_HASH_SEED 0x243F6A8885A308D3U

// The low half of a hash picks the bucket, and its top byte is the tag.
AOC_CORE uint64_t aoc_hash_mix(uint64_t hash, uint64_t word) {
    __uint128_t product = (__uint128_t)(hash ^ word) * 0x9E3779B97F4A7C15U;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

// Up to eight bytes of a key. Read in halves, a Point goes from its registers straight into the
// word; read whole, gcc sends it through a vector register, which takes several times as long.
AOC_CORE uint64_t aoc_key_word(const char *bytes, size_t left) {
    uint32_t low = 0, high = 0;
    memcpy(&low, bytes, left < 4 ? left : 4);
    if (left > 4) memcpy(&high, bytes + 4, left < 8 ? left - 4 : 4);
    return (uint64_t)high << 32 | low;
}

// A key's first byte is added rather than mixed in. So a run of integers, or a row of points, gets
// a run of buckets, which the processor fetches ahead; and no run puts two keys in one bucket.
AOC_CORE uint64_t aoc_hash_finish(uint64_t hash, uint64_t first) {
    return aoc_hash_mix(hash, 0) + (first << 56 | first);
}

AOC_CORE uint64_t aoc_hash_bytes(const char *bytes, size_t size) {
    uint64_t hash = AOC_HASH_SEED, first = 0;
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = aoc_key_word(bytes + at, size - at);
        if (at == 0) first = word & 0xFF;
        hash = aoc_hash_mix(hash, at == 0 ? word & ~UINT64_C(0xFF) : word);
    }
    return aoc_hash_finish(hash, first);
}

uint64_t aoc_hash_text(AocStr text) AOC_LINK(hash_text);
