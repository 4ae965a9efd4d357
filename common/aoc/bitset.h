// A set of small integers from 0 up, one bit each. It is empty when zeroed, and grows as needed:
//
//     BitSet primes = {0};
//     bitset_add(&primes, 7);
//     bitset_each(prime, &primes) total += prime;
#pragma once // IWYU pragma: private, include <aoc.h>

#include "arena.h"
#include "internal/each.h"
#include "str.h"

// A set of small integers. Bit i % 64 of words[i / 64] stands for i.
typedef struct AocBitSet {
    uint64_t *words;
    ptrdiff_t word_count;
} BitSet;

// Adds a number, which must not be negative, and says whether it is new.
#define bitset_add(set, number) aoc_bitset_add(set, aoc_integer(number), AOC_HERE)

// Whether a number is in the set.
static inline bool bitset_has(const BitSet *set, ptrdiff_t number) {
    return (size_t)number / 64 < (size_t)set->word_count &&
           set->words[number / 64] >> number % 64 & 1;
}

// Removes a number, and says whether it was there.
bool bitset_remove(BitSet *set, ptrdiff_t number) AOC_LINK(bitset_remove);

// Removes all the numbers, and keeps the memory for the next ones.
void bitset_clear(BitSet *set) AOC_LINK(bitset_clear);

// A set with its own copy of the numbers.
BitSet bitset_copy(const BitSet *set) AOC_LINK(bitset_copy);

// How many numbers the set has.
ptrdiff_t bitset_count(const BitSet *set) AOC_LINK(bitset_count);

// The least member that is at least `from`, or -1.
ptrdiff_t bitset_next(const BitSet *set, ptrdiff_t from) AOC_LINK(bitset_next);

// Runs a statement for each member, in ascending order. It may add and remove.
#define bitset_each(number, set) aoc_bitset_each(AOC_FRESH, AOC_FRESH, number, set)

// Change `set` to its union with, intersection with, or difference from `other`.
void bitset_unite(BitSet *set, const BitSet *other) AOC_LINK(bitset_unite);
void bitset_intersect(BitSet *set, const BitSet *other) AOC_LINK(bitset_intersect);
void bitset_subtract(BitSet *set, const BitSet *other) AOC_LINK(bitset_subtract);

// A view of the set that is the same for sets with the same members: for str_eq(), or as a key.
Str bitset_key(const BitSet *set) AOC_LINK(bitset_key);

// What the macros above expand to. The first ones let the functions of the same names read a
// temporary.

#define bitset_copy(...) aoc_call_on(bitset_copy, __VA_ARGS__)
#define bitset_count(...) aoc_call_on(bitset_count, __VA_ARGS__)
#define bitset_key(...) aoc_call_on(bitset_key, __VA_ARGS__)
#define bitset_has(...) \
    aoc_call_reading(bitset_has, aoc_first_of(__VA_ARGS__), aoc_second_of(__VA_ARGS__))
#define bitset_next(...) \
    aoc_call_reading(bitset_next, aoc_first_of(__VA_ARGS__), aoc_second_of(__VA_ARGS__))
#define bitset_unite(...) aoc_bitsets_call(AOC_FRESH, bitset_unite, __VA_ARGS__)
#define bitset_intersect(...) aoc_bitsets_call(AOC_FRESH, bitset_intersect, __VA_ARGS__)
#define bitset_subtract(...) aoc_bitsets_call(AOC_FRESH, bitset_subtract, __VA_ARGS__)

#define aoc_bitsets_call(other, function, ...)                \
    AOC_BLOCK(aoc_to_read(other, aoc_second_of(__VA_ARGS__)); \
              (function)(aoc_first_of(__VA_ARGS__), other);)

// clang-format off
#define aoc_bitset_each(self, from, number, set) \
    aoc_loop_over(self, from, set)               \
        for (ptrdiff_t number; (number = (bitset_next)(self, from)) >= 0; from = number + 1)
// clang-format on

void aoc_bitset_reach(BitSet *set, ptrdiff_t number, AocCaller caller) AOC_LINK(bitset_reach);

static inline bool aoc_bitset_add(BitSet *set, ptrdiff_t number, AocCaller caller) {
    aoc_if_checked(aoc_check_items(set->words, set->word_count, caller));
    if ((size_t)number / 64 >= (size_t)set->word_count) aoc_bitset_reach(set, number, caller);
    uint64_t *word = &set->words[(size_t)number / 64], old = *word;
    return (*word |= (uint64_t)1 << (size_t)number % 64) != old;
}
