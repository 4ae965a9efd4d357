// Lookups for short keys: one to four 32-bit words, such as an integer or a point. They do what
// aoc_table_find() and aoc_table_enter() do, but with less code to inline, which spares a day a
// third of its compilation.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "table.h"

#define aoc_is_short_key(key) \
    (aoc_key_kind(key) == AOC_KEY_BYTES && sizeof(key) - 1 < 16 && __alignof__(key) >= 4)

// The analyser takes the second word of a 64-bit key for garbage, hence the NOLINT marks below.
typedef uint32_t __attribute__((may_alias)) AocKeyWord;

// A short key is passed on as two halves, in which the words that it lacks are 0. They stay in
// registers, whereas gcc would send a struct through memory and stall on it.
AOC_CORE uint64_t aoc_low_half(const AocKeyWord *key, uint32_t size) {
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult)
    return key[0] | (size > 4 ? (uint64_t)key[1] << 32 : 0);
}

AOC_CORE uint64_t aoc_high_half(const AocKeyWord *key, uint32_t size) {
    return size > 8 ? aoc_low_half(key + 2, size - 8) : 0;
}

// The same as aoc_hash_bytes() of the key.
AOC_CORE uint64_t aoc_short_key_hash(uint64_t low, uint64_t high, uint32_t size) {
    uint64_t hash = aoc_hash_mix(AOC_HASH_SEED, low & ~UINT64_C(0xFF));
    if (size > 8) hash = aoc_hash_mix(hash, high);
    return aoc_hash_finish(hash, low & 0xFF);
}

// Adds one axis's share to `*cell`. Says whether the key is inside the box on that axis.
AOC_CORE bool aoc_add_axis(const AocKeyBox *box, const AocKeyWord *key, int axis, uint32_t *cell) {
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult)
    uint32_t offset = key[axis] - box->bounds.origin[axis];
    if (__builtin_expect(offset >= box->bounds.extent[axis], 0)) return false;
    *cell += offset * box->bounds.stride[axis];
    return true;
}

// The same as aoc_key_cell(), whose loop takes the compiler much longer.
AOC_CORE uint32_t *aoc_short_key_cell(AocKeyBox *box, const AocKeyWord *key, uint32_t size) {
    uint32_t cell = 0;
    if (!box || !aoc_add_axis(box, key, 0, &cell)) return NULL;
    if (size > 4 && !aoc_add_axis(box, key, 1, &cell)) return NULL;
    if (size > 8 && !aoc_add_axis(box, key, 2, &cell)) return NULL;
    if (size > 12 && !aoc_add_axis(box, key, 3, &cell)) return NULL;
    return box->cells + cell;
}

// What the library needs only for the rarer cases.
typedef struct {
    AocShape shape;
    AocCaller caller;
} AocTableUse;

// Gives the index of a key in the buckets. For a missing key it does what aoc_table_list_next()
// does, and gives -1. There is one function for each size of key.
typedef ptrdiff_t AocClaim(AocTable *table, uint64_t low, uint64_t high, const AocTableUse *use);
AocClaim aoc_table_claim4 AOC_LINK(table_claim4), aoc_table_claim8 AOC_LINK(table_claim8);
AocClaim aoc_table_claim12 AOC_LINK(table_claim12), aoc_table_claim16 AOC_LINK(table_claim16);

AOC_CORE ptrdiff_t aoc_table_find_short(const AocTable *table, AocShape shape, const void *key,
                                        AocCaller caller) {
    (void)caller;
    uint32_t size = shape.key_size;
    const uint32_t *cell = aoc_short_key_cell(table->box, key, size);
    if (cell) return (ptrdiff_t)*cell - 1;
    uint64_t hash = aoc_short_key_hash(aoc_low_half(key, size), aoc_high_half(key, size), size);
    shape.kind = AOC_KEY_BYTES; // so the code for texts is dropped once, and not at each use
    return aoc_table_probe(table, shape, key, hash);
}

AOC_CORE ptrdiff_t aoc_table_enter_short(AocTable *table, AocShape shape, const void *key,
                                         AocCaller caller) {
    uint32_t size = shape.key_size, *cell = aoc_short_key_cell(table->box, key, size);
    if (cell && *cell) return (ptrdiff_t)*cell - 1;
    if (cell && __builtin_expect(table->len < table->cap, 1)) {
        *cell = (uint32_t)table->len + 1;
    } else {
        AocClaim *claim = size == 4    ? aoc_table_claim4
                          : size == 8  ? aoc_table_claim8
                          : size == 12 ? aoc_table_claim12
                                       : aoc_table_claim16;
        ptrdiff_t index = claim(table, aoc_low_half(key, size), aoc_high_half(key, size),
                                &(AocTableUse){shape, caller});
        if (index >= 0) return index;
    }
    shape.kind = AOC_KEY_BYTES;
    return aoc_table_append(table, shape, key, caller);
}
