// A table's index is its buckets followed by its box, if any. The index usually follows the items
// in one block, which can often grow in place.
#include "aoc/table.h"

#include "growth.h"
#include "key_box.h"

enum { LINE = sizeof(AocBucket) };

static size_t bucket_count(const AocTable *table) { return table->buckets ? table->mask + 1 : 0; }

static size_t index_bytes(size_t buckets, size_t volume) {
    return buckets * LINE + (volume ? sizeof(AocKeyBox) + volume * sizeof(uint32_t) : 0);
}

static size_t present_index_bytes(const AocTable *table) {
    return index_bytes(bucket_count(table), table->box ? table->box->bounds.volume : 0);
}

// In whole cache lines, so that no gap before the index keeps the items from growing in place.
static size_t items_bytes(ptrdiff_t cap, size_t size) {
    return ((size_t)cap * size + LINE - 1) / LINE * LINE;
}

static size_t items_align(size_t align) { return align > LINE ? align : LINE; }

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

// Each bucket is fetched some items before it is needed.
AOC_INLINE void place_all(AocTable table, AocShape shape) {
    enum { AHEAD = 16 };
    uint64_t hashes[AHEAD];
    for (ptrdiff_t i = 0; i < table.len + AHEAD; i++) {
        uint64_t *hash = &hashes[(size_t)i % AHEAD];
        if (i >= AHEAD) place(&table, *hash, i - AHEAD);
        if (i >= table.len) continue;
        *hash = hash_at(&table, shape, i);
        __builtin_prefetch(aoc_table_bucket(&table, *hash, 0));
    }
}

// The usual sizes of key get a loop of their own, in which hashing is a few instructions.
static void fill_buckets(AocTable table, AocShape shape) {
    switch (shape.kind == AOC_KEY_BYTES ? shape.key_size : 0) {
    case 4: place_all(table, (AocShape){AOC_KEY_BYTES, 4, shape.size}); break;
    case 8: place_all(table, (AocShape){AOC_KEY_BYTES, 8, shape.size}); break;
    case 12: place_all(table, (AocShape){AOC_KEY_BYTES, 12, shape.size}); break;
    case 16: place_all(table, (AocShape){AOC_KEY_BYTES, 16, shape.size}); break;
    default: place_all(table, shape);
    }
}

// An index is a box that holds all the keys and one bucket for later ones, or else enough buckets
// for `cap` keys.
static size_t planned_buckets(ptrdiff_t cap, const AocBounds *plan) {
    return plan->volume ? 1 : (size_t)cap / AOC_BUCKET_LOAD;
}

static void build_index(AocTable *table, AocShape shape, const AocBounds *plan, void *zeros) {
    table->buckets = zeros;
    table->mask = planned_buckets(table->cap, plan) - 1;
    table->box = plan->volume ? (AocKeyBox *)(table->buckets + 1) : NULL;
    table->room = plan->volume ? AOC_BUCKET_LOAD : table->cap - table->len;
    if (table->box) {
        table->box->bounds = *plan;
        key_box_fill(table, shape);
    } else {
        fill_buckets(*table, shape);
    }
}

// The items stay where they are. The old index is used again if it is the newest block, unless
// the sanitizer would miss the guard before it.
static void replace_index(AocTable *table, AocShape shape, AocBounds plan, AocCaller caller) {
    size_t old = present_index_bytes(table);
    size_t bytes = index_bytes(planned_buckets(table->cap, &plan), plan.volume);
    if (!AOC_SANITIZED && arena_is_newest(table->buckets, old))
        aoc_arena_return(table->buckets, old);
    build_index(table, shape, &plan, arena_alloc((ptrdiff_t)bytes, 1, LINE));
    growth_note_attachment(table->items, table->buckets, caller);
}

// How much of the items' block is the index: all of it or, after replace_index(), perhaps none.
static size_t trailing_bytes(const AocTable *table, AocShape shape) {
    bool trails =
        (uintptr_t)table->buckets - (uintptr_t)table->items == items_bytes(table->cap, shape.size);
    return trails ? present_index_bytes(table) : 0;
}

// Gives the items room for `cap`, and returns the `extra` bytes after them.
static char *grow_items(AocTable *table, AocShape shape, ptrdiff_t cap, size_t extra,
                        AocCaller caller) {
    size_t old = items_bytes(table->cap, shape.size), bytes = items_bytes(cap, shape.size);
    char *items = arena_lengthen(table->items, (ptrdiff_t)(old + trailing_bytes(table, shape)),
                                 (ptrdiff_t)(bytes + extra), 1, items_align(shape.align));
    growth_note((Growth){table->items, items, old, bytes, cap, caller});
    table->items = items;
    table->cap = cap;
    return items + bytes;
}

static void grow_items_and_keep_box(AocTable *table, AocShape shape, AocCaller caller) {
    size_t old = items_bytes(table->cap, shape.size), trailing = trailing_bytes(table, shape);
    char *end = grow_items(table, shape, 2 * table->cap, trailing, caller);
    if (trailing == 0) return;
    table->buckets = memmove(end, (char *)table->items + old, trailing);
    table->box = (AocKeyBox *)(table->buckets + 1);
}

AocTable aoc_table_grow_at(AocTable table, AocShape shape, AocCaller caller) {
    if (table.len > INT32_MAX)
        aoc_fail((AocFailure){.kind = AOC_EXHAUSTED}, "a map or set is full at %td items",
                 table.len);
    if (table.box && table.room > 0) {
        grow_items_and_keep_box(&table, shape, caller);
    } else if (table.len < table.cap) {
        replace_index(&table, shape, key_box_plan(&table, shape), caller);
    } else {
        AocBounds plan = key_box_plan(&table, shape);
        ptrdiff_t cap = table.len ? 2 * table.len : AOC_BUCKET_LOAD;
        size_t bytes = index_bytes(planned_buckets(cap, &plan), plan.volume);
        build_index(&table, shape, &plan,
                    memset(grow_items(&table, shape, cap, bytes, caller), 0, bytes));
    }
    return table;
}

AOC_INLINE void place_next(AocTable *table, const AocSmallKey *key, uint64_t hash) {
    place(table, hash, table->len);
    table->room--;
    if (!key) return;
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
        place_next(table, key, hash);
}

void aoc_table_list_next(AocTable *table, const AocShape *shape, const AocSmallKey *key,
                         uint64_t hash, AocCaller caller) {
    if (table->len == table->cap || table->room == 0)
        grow_and_list_next(table, *shape, key, hash, caller);
    else
        place_next(table, key, hash);
}

const char *aoc_table_own_text(const void *items, Str text, AocCaller caller) {
    const char *copy = str_cstr(text);
    growth_note_attachment(items, copy, caller);
    return copy;
}

static void empty_index(AocTable *table) {
    memset(table->buckets, 0, bucket_count(table) * LINE);
    if (table->box) memset(table->box->cells, 0, table->box->bounds.volume * sizeof(uint32_t));
    table->room = (ptrdiff_t)bucket_count(table) * AOC_BUCKET_LOAD;
}

AocTable aoc_table_relist(AocTable table, AocShape shape) {
    if (!table.buckets) return table;
    empty_index(&table);
    for (ptrdiff_t i = 0; i < table.len; i++) {
        if (table.room > 0 || cell_at(&table, shape, i)) {
            list(&table, shape, i);
            continue;
        }
        replace_index(&table, shape, (AocBounds){0},
                      (AocCaller){0}); // keys were changed, and have left the box
        break;
    }
    return table;
}

bool aoc_table_remove(AocTable *table, AocShape shape, ptrdiff_t index, AocCaller caller) {
    if (index < 0) return false;
    aoc_note_shift(table->items, index, caller);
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
    // A table that was once large starts afresh, or each later clearing would cost as much.
    size_t bytes = present_index_bytes(table);
    if (bytes > 256 * LINE && (size_t)table->len < bytes / (table->box ? 32 : 8) / LINE)
        *table = (AocTable){0};
    if (table->len > 0) empty_index(table);
    table->len = 0;
}

AocTable aoc_table_copy(AocTable table, size_t size, size_t align) {
    if (table.len == 0) return (AocTable){0};
    AocTable copy = table;
    size_t bytes = items_bytes(table.cap, size);
    copy.items = arena_alloc_raw((ptrdiff_t)bytes, 1, items_align(align));
    memcpy(copy.items, table.items, (size_t)table.len * size);
    growth_note((Growth){.to = copy.items, .to_bytes = bytes, .cap = table.cap});
    copy.buckets = aoc_arena_copy(table.buckets, (ptrdiff_t)present_index_bytes(&table), 1, LINE);
    if (table.box) copy.box = (AocKeyBox *)(copy.buckets + 1);
    return copy;
}
