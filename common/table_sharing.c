// A table that is copied by assignment shares its items and its index with the original, but has a
// length of its own. If both are added to, each overwrites the other's keys. So checked code
// records the length that a block of items has reached, and notices a table that is behind it.
#include <stdatomic.h>

#include "table_parts.h"

enum { SLOT_BITS = 8 };

// A block may displace another from its slot, and is then forgotten. One word holds the length and
// 32 more bits of the block's hash, so threads need no lock.
static _Atomic uint64_t reached[1 << SLOT_BITS];

static uint64_t hash_of(const void *items) { return (uintptr_t)items * 0x9E3779B97F4A7C15U; }

static _Atomic uint64_t *slot_of(const void *items) {
    return &reached[hash_of(items) >> (64 - SLOT_BITS)];
}

static uint32_t tag_of(const void *items) { return (uint32_t)(hash_of(items) >> (32 - SLOT_BITS)); }

void aoc_table_check_new(const AocTable *table, AocShape shape, AocCaller caller) {
    const void *items = table->items;
    ptrdiff_t index = table->len;
    aoc_doubt_key(aoc_table_item(table, shape, index), items, index, shape, caller);
    uint64_t known = atomic_load_explicit(slot_of(items), memory_order_relaxed);
    if (known >> 32 == tag_of(items) && (uint32_t)known > index)
        aoc_warn(
            caller,
            "a copy of this map or set, made by = or by passing it without &, was "
            "added to as well, and they overwrite each other's keys: use map_copy() or set_copy()");
    atomic_store_explicit(slot_of(items), (uint64_t)tag_of(items) << 32 | (uint64_t)(index + 1),
                          memory_order_relaxed);
}

void table_forget_length(const void *items) {
    if (atomic_load_explicit(slot_of(items), memory_order_relaxed))
        atomic_store_explicit(slot_of(items), 0, memory_order_relaxed);
}
