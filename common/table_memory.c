// A table's index is its buckets followed by its box, if any. The index usually follows the items
// in one block, which can often grow in place.
#include "table_memory.h"

#include "growth.h"
#include "key_box.h"

enum { LINE = sizeof(AocBucket) };

static size_t index_bytes(size_t buckets, size_t volume) {
    return buckets * LINE + (volume ? sizeof(AocKeyBox) + volume * sizeof(uint32_t) : 0);
}

size_t table_index_bytes(const AocTable *table) {
    return index_bytes(table_bucket_count(table), table->box ? table->box->bounds.volume : 0);
}

// In whole cache lines, so that no gap before the index keeps the items from growing in place.
static size_t items_bytes(ptrdiff_t cap, size_t size) {
    return ((size_t)cap * size + LINE - 1) / LINE * LINE;
}

static size_t items_align(size_t align) { return align > LINE ? align : LINE; }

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
        table_fill_buckets(*table, shape);
    }
}

// The items stay where they are. The old index is used again if it is the newest block, unless
// the sanitizer would miss the guard before it.
void table_replace_index(AocTable *table, AocShape shape, AocBounds plan, AocCaller caller) {
    size_t old = table_index_bytes(table);
    size_t bytes = index_bytes(planned_buckets(table->cap, &plan), plan.volume);
    if (arena_is_newest(table->buckets, old) && !AOC_SANITIZED)
        aoc_arena_return(table->buckets, old);
    build_index(table, shape, &plan, arena_alloc((ptrdiff_t)bytes, 1, LINE));
    growth_note_attachment(table->items, table->buckets, caller);
}

// How much of the items' block is the index: all of it or, after table_replace_index(), perhaps
// none.
static size_t trailing_bytes(const AocTable *table, AocShape shape) {
    bool trails =
        (uintptr_t)table->buckets - (uintptr_t)table->items == items_bytes(table->cap, shape.size);
    return trails ? table_index_bytes(table) : 0;
}

// Gives the items room for `cap`, and returns the `extra` bytes after them.
static char *grow_items(AocTable *table, AocShape shape, ptrdiff_t cap, size_t extra,
                        AocCaller caller) {
    size_t old = items_bytes(table->cap, shape.size), bytes = items_bytes(cap, shape.size);
    char *items = arena_lengthen(table->items, (ptrdiff_t)(old + trailing_bytes(table, shape)),
                                 (ptrdiff_t)(bytes + extra), 1, items_align(shape.align));
    growth_note((Growth){table->items, items, old, bytes, cap, caller});
    if (items != table->items) table_forget_length(items);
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
        table_replace_index(&table, shape, key_box_plan(&table, shape), caller);
    } else {
        AocBounds plan = key_box_plan(&table, shape);
        ptrdiff_t cap = table.len ? 2 * table.len : AOC_BUCKET_LOAD;
        size_t bytes = index_bytes(planned_buckets(cap, &plan), plan.volume);
        build_index(&table, shape, &plan,
                    memset(grow_items(&table, shape, cap, bytes, caller), 0, bytes));
    }
    return table;
}

AocTable aoc_table_copy(AocTable table, size_t size, size_t align) {
    if (table.len == 0) return (AocTable){0};
    AocTable copy = table;
    size_t bytes = items_bytes(table.cap, size);
    copy.items = arena_alloc_raw((ptrdiff_t)bytes, 1, items_align(align));
    memcpy(copy.items, table.items, (size_t)table.len * size);
    growth_note((Growth){.to = copy.items, .to_bytes = bytes, .cap = table.cap});
    table_forget_length(copy.items);
    copy.buckets = aoc_arena_copy(table.buckets, (ptrdiff_t)table_index_bytes(&table), 1, LINE);
    if (table.box) copy.box = (AocKeyBox *)(copy.buckets + 1);
    return copy;
}
