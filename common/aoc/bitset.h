// A set of small integers from 0 up, one bit each. It is empty when zeroed, and grows as needed:
//
//     BitSet primes = {0};
//     bitset_add(&primes, 7);
//     bitset_each(prime, &primes) total += prime;
#pragma once // IWYU pragma: private, include <aoc.h>

#include "arena.h"
#include "internal/stale.h"
#include "str.h"

// Bit i % 64 of words[i / 64] stands for i.
typedef struct AocBitSet {
    uint64_t *words;
    ptrdiff_t word_count;
} BitSet;

// Adds a number, which must not be negative, and says whether it is new.
#define bitset_add(set, number) \
    aoc_bitset_add(aoc_pointer_to(BitSet, set), aoc_integer(number), AOC_HERE)

static inline bool bitset_has(const BitSet *set, ptrdiff_t number) {
    return (size_t)number / 64 < (size_t)set->word_count &&
           set->words[number / 64] >> number % 64 & 1;
}

// Removes a number, and says whether it was there.
bool bitset_remove(BitSet *set, ptrdiff_t number) AOC_LINK(bitset_remove);

void bitset_clear(BitSet *set) AOC_LINK(bitset_clear);
BitSet bitset_copy(const BitSet *set) AOC_LINK(bitset_copy);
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

// What the macros above expand to. The first ones stand before the functions of the same names, to
// say what to write when an & is missing or extra.

#define bitset_clear(...) (aoc_require_pointer_to(BitSet, __VA_ARGS__), bitset_clear(__VA_ARGS__))
#define bitset_copy(...) (aoc_require_pointer_to(BitSet, __VA_ARGS__), bitset_copy(__VA_ARGS__))
#define bitset_count(...) (aoc_require_pointer_to(BitSet, __VA_ARGS__), bitset_count(__VA_ARGS__))
#define bitset_key(...) (aoc_require_pointer_to(BitSet, __VA_ARGS__), bitset_key(__VA_ARGS__))
#define bitset_has(...) aoc_bitset_call(bitset_has, __VA_ARGS__)
#define bitset_remove(...) aoc_bitset_call(bitset_remove, __VA_ARGS__)
#define bitset_next(...) aoc_bitset_call(bitset_next, __VA_ARGS__)
#define bitset_unite(...) aoc_bitsets_call(bitset_unite, __VA_ARGS__)
#define bitset_intersect(...) aoc_bitsets_call(bitset_intersect, __VA_ARGS__)
#define bitset_subtract(...) aoc_bitsets_call(bitset_subtract, __VA_ARGS__)

#define aoc_bitset_call(function, ...) \
    (aoc_require_pointer_to(BitSet, aoc_first_of(__VA_ARGS__)), function(__VA_ARGS__))
#define aoc_bitsets_call(function, ...)                          \
    (aoc_require_pointer_to(BitSet, aoc_second_of(__VA_ARGS__)), \
     aoc_bitset_call(function, __VA_ARGS__))

#define aoc_bitset_each(self, from, number, set)                                             \
    aoc_loop_over(self, from,                                                                \
                  aoc_pointer_to(BitSet, set)) for (ptrdiff_t number;                        \
                                                    (number = bitset_next(self, from)) >= 0; \
                                                    from = number + 1)

void aoc_bitset_reach(BitSet *set, ptrdiff_t number, AocCaller caller) AOC_LINK(bitset_reach);

static inline bool aoc_bitset_add(BitSet *set, ptrdiff_t number, AocCaller caller) {
    aoc_if_checked(aoc_check_items(set->words, set->word_count, caller));
    if ((size_t)number / 64 >= (size_t)set->word_count) aoc_bitset_reach(set, number, caller);
    uint64_t *word = &set->words[(size_t)number / 64], old = *word;
    return (*word |= (uint64_t)1 << (size_t)number % 64) != old;
}
