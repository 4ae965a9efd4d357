// The hash functions of table.h.
#pragma once // IWYU pragma: private, include <aoc.h>

#include <string.h>

#include "macros.h"

#define AOC_HASH_SEED 0x243F6A8885A308D3U

// Mixes two words. The low half of a hash picks the bucket, and its top byte is the tag.
AOC_CORE uint64_t aoc_hash_mix(uint64_t a, uint64_t b) {
    __uint128_t product = (__uint128_t)(a ^ AOC_HASH_SEED) * (b ^ 0x9E3779B97F4A7C15U);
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
