// Seeded random numbers (SplitMix64), the same on every machine:  Random random = {seed};
#pragma once // IWYU pragma: private, include <aoc.h>

#include "vec.h"

// A source of random numbers, which is made from its seed:  Random random = {2022};
typedef struct {
    uint64_t state;
} Random;

// 64 random bits.
static inline uint64_t random_bits(Random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

// A number from 0 up to but not including 1.
static inline double random_real(Random *random) {
    return (double)(random_bits(random) >> 11) * 0x1p-53;
}

// An integer from `low` to `high`, both included.
#define random_int(random, low, high) \
    aoc_random_int(random, aoc_integer(low), aoc_integer(high), AOC_HERE)

// One of the characters of a C string that is not empty.
#define random_char(random, choices) aoc_random_char(random, choices, AOC_HERE)

// Puts the items of a Vec in a random order.
#define random_shuffle(random, vec) aoc_shuffle(AOC_FRESH, AOC_FRESH, random, vec)

// What the macros above expand to.

#define aoc_shuffle(source, self, random, vec)                                       \
    AOC_BLOCK(Random *source = (random); aoc_bind(self, vec); aoc_require_vec(self); \
              aoc_random_shuffle(source, self->items, self->len, aoc_item_size(self));)

char aoc_random_char(Random *random, const char *choices, AocCaller caller) AOC_LINK(random_char);
void aoc_random_shuffle(Random *random, void *items, ptrdiff_t len, size_t size)
    AOC_LINK(random_shuffle);

static inline int64_t aoc_random_int(Random *random, int64_t low, int64_t high, AocCaller caller) {
    if (low > high)
        aoc_misuse(caller, "no integer is in %lld ... %lld", (long long)low, (long long)high);
    uint64_t span = (uint64_t)high - (uint64_t)low + 1, bits = random_bits(random);
    return (int64_t)((uint64_t)low + (span ? bits % span : bits));
}
