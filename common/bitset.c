#include "aoc/bitset.h"

#include "aoc/arena.h"

static void lengthen(BitSet *set, ptrdiff_t count) {
    ptrdiff_t old = set->word_count;
    if (count <= old) return;
    set->words = arena_grow(set->words, old, count, sizeof(uint64_t), _Alignof(uint64_t));
    memset(set->words + old, 0, (size_t)(count - old) * sizeof(uint64_t));
    set->word_count = count;
}

void aoc_bitset_reach(BitSet *set, ptrdiff_t number, AocCaller caller) {
    if (number < 0) aoc_misuse(caller, "a bit set cannot hold %td, which is negative", number);
    lengthen(set, number / 64 + 1 + set->word_count);
}

bool bitset_remove(BitSet *set, ptrdiff_t number) {
    if (!bitset_has(set, number)) return false;
    set->words[number / 64] ^= (uint64_t)1 << number % 64;
    return true;
}

void bitset_clear(BitSet *set) {
    for (ptrdiff_t i = 0; i < set->word_count; i++) set->words[i] = 0;
}

// Without the empty words at the end.
static ptrdiff_t words_used(const BitSet *set) {
    ptrdiff_t count = set->word_count;
    while (count > 0 && !set->words[count - 1]) count--;
    return count;
}

BitSet(bitset_copy)(const BitSet *set) {
    return (BitSet){arena_copy(set->words, set->word_count), set->word_count};
}

ptrdiff_t(bitset_count)(const BitSet *set) {
    ptrdiff_t count = 0;
    for (ptrdiff_t i = 0; i < set->word_count; i++) count += __builtin_popcountll(set->words[i]);
    return count;
}

ptrdiff_t(bitset_next)(const BitSet *set, ptrdiff_t from) {
    for (from = from < 0 ? 0 : from; from / 64 < set->word_count; from = (from | 63) + 1) {
        uint64_t rest = set->words[from / 64] >> from % 64;
        if (rest) return from + __builtin_ctzll(rest);
    }
    return -1;
}

void(bitset_unite)(BitSet *set, const BitSet *other) {
    ptrdiff_t count = words_used(other);
    if (count > set->word_count) lengthen(set, count + set->word_count);
    for (ptrdiff_t i = 0; i < count; i++) set->words[i] |= other->words[i];
}

void(bitset_intersect)(BitSet *set, const BitSet *other) {
    for (ptrdiff_t i = 0; i < set->word_count; i++)
        set->words[i] &= i < other->word_count ? other->words[i] : 0;
}

void(bitset_subtract)(BitSet *set, const BitSet *other) {
    for (ptrdiff_t i = 0; i < set->word_count && i < other->word_count; i++)
        set->words[i] &= ~other->words[i];
}

Str(bitset_key)(const BitSet *set) {
    return (Str){(const char *)set->words, words_used(set) * (ptrdiff_t)sizeof(uint64_t)};
}
