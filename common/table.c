// Keeps a table's index up to date as items come and go.
#include "aoc/internal/table.h"

#include "aoc/internal/table_short.h"
#include "growth.h"
#include "table_memory.h"

// Lists the index of an item whose key has `hash` in the first bucket with a free slot.
AOC_INLINE void place(const AocTable *table, uint64_t hash, ptrdiff_t index) {
    for (size_t tried = 0;; tried++) {
        AocBucket *bucket = aoc_table_bucket(table, hash, tried);
        unsigned vacant = aoc_bucket_match(bucket, 0);
        if (__builtin_expect(vacant != 0, 1)) {
            bucket->indices[__builtin_ctz(vacant)] = (uint32_t)index;
            bucket->tags[__builtin_ctz(vacant)] = aoc_hash_tag(hash);
            return;
        }
        bucket->passed++;
    }
}

AOC_INLINE uint64_t hash_at(const AocTable *table, AocShape shape, ptrdiff_t index) {
    return aoc_key_hash(shape, aoc_table_item(table, shape, index));
}

static uint32_t *cell_at(const AocTable *table, AocShape shape, ptrdiff_t index) {
    return aoc_key_cell(table->box, shape, aoc_table_item(table, shape, index));
}

static void list(AocTable *table, AocShape shape, ptrdiff_t index) {
    uint32_t *cell = cell_at(table, shape, index);
    if (cell)
        *cell = (uint32_t)index + 1;
    else
        place(table, hash_at(table, shape, index), index);
    table->room -= !cell;
}

_Noreturn static void fail_on_changed_key(AocCaller caller) {
    aoc_misuse(caller, "a key was changed or moved inside its map or set");
}

static void unlist(AocTable *table, AocShape shape, ptrdiff_t index, AocCaller caller) {
    uint32_t *cell = cell_at(table, shape, index);
    if (cell) {
        if (*cell != index + 1) fail_on_changed_key(caller);
        *cell = 0;
        return;
    }
    table->room++;
    uint64_t hash = hash_at(table, shape, index);
    for (size_t tried = 0;; tried++) {
        AocBucket *bucket = aoc_table_bucket(table, hash, tried);
        for (unsigned slots = aoc_bucket_match(bucket, aoc_hash_tag(hash)); slots;
             slots &= slots - 1)
            if (bucket->indices[__builtin_ctz(slots)] == index) {
                bucket->tags[__builtin_ctz(slots)] = 0;
                return;
            }
        if (bucket->passed-- == 0) fail_on_changed_key(caller);
    }
}

// While empty buckets are being filled, `passed` counts every item that comes to one, and so tells
// its next free slot. Reading the tags would stall on the one that has just been written.
AOC_INLINE void place_in_order(const AocTable *table, uint64_t hash, ptrdiff_t index) {
    for (size_t tried = 0;; tried++) {
        AocBucket *bucket = aoc_table_bucket(table, hash, tried);
        uint32_t slot = bucket->passed++;
        if (__builtin_expect(slot >= AOC_BUCKET_SLOTS, 0)) continue;
        bucket->indices[slot] = (uint32_t)index;
        bucket->tags[slot] = aoc_hash_tag(hash);
        return;
    }
}

// In a table that outgrows the nearest cache, each bucket is fetched some items before it is
// needed.
AOC_INLINE void place_all(AocTable table, AocShape shape) {
    enum { AHEAD = 16, CACHED_ITEMS = 2048 };
    if (table.len <= CACHED_ITEMS) {
        for (ptrdiff_t i = 0; i < table.len; i++)
            place_in_order(&table, hash_at(&table, shape, i), i);
        return;
    }
    uint64_t hashes[AHEAD];
    for (ptrdiff_t i = 0; i < table.len + AHEAD; i++) {
        uint64_t *hash = &hashes[(size_t)i % AHEAD];
        if (i >= AHEAD) place_in_order(&table, *hash, i - AHEAD);
        if (i >= table.len) continue;
        *hash = hash_at(&table, shape, i);
        __builtin_prefetch(aoc_table_bucket(&table, *hash, 0));
    }
}

// The usual sizes of key get a loop of their own, in which hashing is a few instructions.
void table_fill_buckets(AocTable table, AocShape shape) {
    switch (shape.kind == AOC_KEY_BYTES ? shape.key_size : 0) {
    case 4: place_all(table, (AocShape){AOC_KEY_BYTES, 4, shape.size}); break;
    case 8: place_all(table, (AocShape){AOC_KEY_BYTES, 8, shape.size}); break;
    case 12: place_all(table, (AocShape){AOC_KEY_BYTES, 12, shape.size}); break;
    case 16: place_all(table, (AocShape){AOC_KEY_BYTES, 16, shape.size}); break;
    default: place_all(table, shape);
    }
    for (AocBucket *bucket = table.buckets; bucket <= table.buckets + table.mask; bucket++)
        bucket->passed = bucket->passed > AOC_BUCKET_SLOTS ? bucket->passed - AOC_BUCKET_SLOTS : 0;
}

AOC_INLINE void place_next(AocTable *table, bool is_small, uint64_t hash) {
    place(table, hash, table->len);
    table->room--;
    if (!is_small) return;
    // A search that spreads over a grid needs these next.
    __builtin_prefetch(aoc_table_bucket(table, hash - 1, 0));
    __builtin_prefetch(aoc_table_bucket(table, hash + 1, 0));
}

__attribute__((noinline)) static void grow_and_list_next(AocTable *table, AocShape shape,
                                                         const AocSmallKey *key, uint64_t hash,
                                                         AocCaller caller) {
    *table = aoc_table_grow_at(*table, shape, caller);
    uint32_t *cell = key ? aoc_key_cell(table->box, shape, key) : NULL;
    if (cell)
        *cell = (uint32_t)table->len + 1;
    else
        place_next(table, key != NULL, hash);
}

void aoc_table_list_next(AocTable *table, const AocShape *shape, const AocSmallKey *key,
                         uint64_t hash, AocCaller caller) {
    if (table->len == table->cap || table->room == 0)
        grow_and_list_next(table, *shape, key, hash, caller);
    else
        place_next(table, key != NULL, hash);
}

__attribute__((noinline)) static ptrdiff_t
claim_in_any_bucket(AocTable *table, uint64_t low, uint64_t high, const AocTableUse *use) {
    AocSmallKey key = {
        {(uint32_t)low, (uint32_t)(low >> 32), (uint32_t)high, (uint32_t)(high >> 32)}};
    uint64_t hash = aoc_short_key_hash(low, high, use->shape.key_size);
    ptrdiff_t index = aoc_table_probe(table, use->shape, &key, hash);
    if (index < 0) aoc_table_list_next(table, &use->shape, &key, hash, use->caller);
    return index;
}

// The first matching tag of the first bucket nearly always settles it, and then no call is made.
AOC_INLINE ptrdiff_t claim(AocTable *table, uint64_t low, uint64_t high, const AocTableUse *use,
                           uint32_t size) {
    if (!table->buckets) return claim_in_any_bucket(table, low, high, use);
    uint64_t hash = aoc_short_key_hash(low, high, size);
    AocBucket *bucket = aoc_table_bucket(table, hash, 0);
    unsigned slots = aoc_bucket_match(bucket, aoc_hash_tag(hash));
    if (slots) {
        uint32_t index = aoc_bucket_first(bucket, slots);
        const void *item = aoc_table_item(table, use->shape, index);
        if (aoc_low_half(item, size) == low && aoc_high_half(item, size) == high) return index;
    } else if (!bucket->passed && table->len < table->cap && table->room > 0) {
        place_next(table, true, hash);
        return -1;
    }
    return claim_in_any_bucket(table, low, high, use);
}

#define DEFINE_CLAIM(size)                                                        \
    ptrdiff_t aoc_table_claim##size(AocTable *table, uint64_t low, uint64_t high, \
                                    const AocTableUse *use) {                     \
        return claim(table, low, (size) > 8 ? high : 0, use, size);               \
    }

DEFINE_CLAIM(4)
DEFINE_CLAIM(8)
DEFINE_CLAIM(12)
DEFINE_CLAIM(16)

const char *aoc_table_own_text(const void *items, Str text, AocCaller caller) {
    const char *copy = str_cstr(text);
    growth_note_attachment(items, copy, caller);
    return copy;
}

static void empty_index(AocTable *table) {
    memset(table->buckets, 0, table_bucket_count(table) * sizeof(AocBucket));
    if (table->box) memset(table->box->cells, 0, table->box->bounds.volume * sizeof(uint32_t));
    table->room = (ptrdiff_t)table_bucket_count(table) * AOC_BUCKET_LOAD;
}

AocTable aoc_table_relist(AocTable table, AocShape shape) {
    if (!table.buckets) return table;
    empty_index(&table);
    for (ptrdiff_t i = 0; i < table.len; i++) {
        if (table.room > 0 || cell_at(&table, shape, i)) {
            list(&table, shape, i);
            continue;
        }
        table_replace_index(&table, shape, (AocBounds){0},
                            (AocCaller){0}); // keys were changed, and have left the box
        break;
    }
    return table;
}

bool aoc_table_remove(AocTable *table, AocShape shape, ptrdiff_t index, AocCaller caller) {
    if (index < 0) return false;
    aoc_note_shift(table->items, index, caller);
    table_forget_length(table->items);
    unlist(table, shape, index, caller);
    ptrdiff_t last = --table->len;
    if (index == last) return true;
    unlist(table, shape, last, caller);
    memcpy(aoc_table_item(table, shape, index), aoc_table_item(table, shape, last), shape.size);
    list(table, shape, index);
    return true;
}

void aoc_table_clear(AocTable *table, AocCaller caller) {
    aoc_note_shift(table->items, 0, caller);
    table_forget_length(table->items);
    // A table that was once large starts afresh, or each later clearing would cost as much.
    size_t bytes = table_index_bytes(table);
    if (bytes > 256 * sizeof(AocBucket) &&
        (size_t)table->len < bytes / (table->box ? 32 : 8) / sizeof(AocBucket))
        *table = (AocTable){0};
    if (table->len > 0) empty_index(table);
    table->len = 0;
}
