// A table has two blocks: its items, and its index, which is the buckets followed by the box.
#include "aoc/table.h"

#include "growth.h"
#include "key_box.h"

enum { LINE = sizeof(AocBucket) };

static size_t bucket_count(const AocTable *table) { return table->buckets ? table->mask + 1 : 0; }

static size_t index_bytes(size_t buckets, size_t volume) {
    return buckets * LINE + (volume ? sizeof(AocKeyBox) + volume * sizeof(uint32_t) : 0);
}

static size_t present_index_bytes(const AocTable *table) {
    return index_bytes(bucket_count(table), key_box_bounds(table->box).volume);
}

// In whole cache lines, so that no gap before the index keeps the items from growing in place.
static ptrdiff_t items_bytes(ptrdiff_t cap, size_t size) {
    return (ptrdiff_t)(((size_t)cap * size + LINE - 1) / LINE * LINE);
}

static size_t items_align(size_t align) { return align > LINE ? align : LINE; }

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
        aoc_table_place(table, hash_at(table, shape, index), index);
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
        if (i >= AHEAD) aoc_table_place(&table, *hash, i - AHEAD);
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

// Gives the table a new index: a box that holds all the keys and one bucket for later ones, or else
// enough buckets for `cap` keys.
static void build_index(AocTable *table, AocShape shape, BoxPlan plan) {
    size_t buckets = plan.volume ? 1 : (size_t)table->cap / AOC_BUCKET_LOAD;
    table->buckets = arena_alloc((ptrdiff_t)index_bytes(buckets, plan.volume), 1, LINE);
    table->mask = buckets - 1;
    table->box = plan.volume ? (AocKeyBox *)(table->buckets + 1) : NULL;
    table->room = plan.volume ? AOC_BUCKET_LOAD : table->cap - table->len;
    if (table->box) {
        memcpy(table->box->origin, plan.origin, sizeof plan.origin);
        memcpy(table->box->extent, plan.extent, sizeof plan.extent);
        key_box_fill(table, shape);
    } else {
        fill_buckets(*table, shape);
    }
}

static void grow_items(AocTable *table, AocShape shape, AocCaller caller) {
    if (table->len > INT32_MAX)
        aoc_fail((AocFailure){.kind = AOC_EXHAUSTED}, "a map or set is full at %td items",
                 table->len);
    ptrdiff_t cap = table->len ? 2 * table->len : AOC_BUCKET_LOAD;
    ptrdiff_t old_bytes = items_bytes(table->cap, shape.size), bytes = items_bytes(cap, shape.size);
    char *items = arena_lengthen(table->items, old_bytes, bytes, 1, items_align(shape.align));
    growth_note((Growth){table->items, items, (size_t)old_bytes, (size_t)bytes, cap, caller});
    table->items = items;
    table->cap = cap;
}

AocTable aoc_table_grow_at(AocTable table, AocShape shape, AocCaller caller) {
    bool full = table.len >= table.cap;
    // An index that is the newest block is given back first, so that the items can grow in place.
    bool newest = table.buckets && arena_is_newest(table.buckets, present_index_bytes(&table));
    if (table.box && table.room > 0 && !newest) {
        grow_items(&table, shape, caller);
        return table;
    }
    BoxPlan plan = key_box_plan(&table, shape);
    if (newest) aoc_arena_return(table.buckets, present_index_bytes(&table));
    if (full) grow_items(&table, shape, caller);
    build_index(&table, shape, plan);
    growth_note_attachment(table.items, table.buckets, caller);
    return table;
}

const char *aoc_table_own_text(const void *items, Str text, AocCaller caller) {
    const char *copy = str_cstr(text);
    growth_note_attachment(items, copy, caller);
    return copy;
}

static void empty_index(AocTable *table) {
    memset(table->buckets, 0, bucket_count(table) * LINE);
    if (table->box)
        memset(table->box->cells, 0, key_box_bounds(table->box).volume * sizeof(uint32_t));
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
        build_index(&table, shape, (BoxPlan){0}); // keys were changed, and have left the box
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
    ptrdiff_t bytes = items_bytes(table.cap, size);
    copy.items = arena_alloc_raw(bytes, 1, items_align(align));
    memcpy(copy.items, table.items, (size_t)table.len * size);
    growth_note((Growth){.to = copy.items, .to_bytes = (size_t)bytes, .cap = table.cap});
    copy.buckets = aoc_arena_copy(table.buckets, (ptrdiff_t)present_index_bytes(&table), 1, LINE);
    if (table.box) copy.box = (AocKeyBox *)(copy.buckets + 1);
    return copy;
}
