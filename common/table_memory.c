// Finds room for a table's items, its index and its keys' texts, and uses it again after a
// clearing. The index usually follows the items in one block, which can often grow in place.
#include "growth.h"
#include "label.h"
#include "table_parts.h"

enum { LINE = sizeof(Bucket) };

static size_t whole_lines(size_t bytes) { return (bytes + LINE - 1) / LINE * LINE; }

static size_t index_bytes(size_t buckets, size_t volume) {
    return buckets * LINE + (volume ? sizeof(AocKeyBox) + volume * sizeof(uint32_t) : 0);
}

static size_t index_in_use(const AocTable *table) {
    return index_bytes(table_bucket_count(table), table->box ? table->box->bounds.volume : 0);
}

static size_t index_set_aside(const AocTable *table) { return (size_t)table->index_lines * LINE; }

// A lookup reads a whole AocKey at any item.
static size_t items_bytes(ptrdiff_t cap, size_t size) {
    return cap ? whole_lines((size_t)(cap - 1) * size +
                             (size > sizeof(AocKey) ? size : sizeof(AocKey)))
               : 0;
}

// The bytes of the index if it ends the items' block and that can grow in place, and otherwise 0.
static size_t trailing_bytes(const AocTable *table, size_t size) {
    size_t items = items_bytes(table->cap, size), index = index_set_aside(table);
    bool trails = (uintptr_t)table->buckets - (uintptr_t)table->items == items;
    return trails && arena_is_newest(table->items, items + index) ? index : 0;
}

// Gives the items room for `cap`, and returns the `extra` bytes after them. Their block has
// `trailing` bytes after them so far.
static void *grow_items(AocTable *table, size_t size, ptrdiff_t cap, size_t trailing, size_t extra,
                        AocCaller caller) {
    size_t old = items_bytes(table->cap, size), bytes = items_bytes(cap, size);
    size_t align = size % LINE || size == 0 ? LINE
                   : size % 4096            ? size & -size
                                            : 4096; // at least the items' own
    char *items =
        arena_lengthen(table->items, (ptrdiff_t)(old + trailing), (ptrdiff_t)(bytes + extra), 1,
                       align, label_new(LABEL_TABLE, cap, size));
    growth_note((Growth){table->items, items, old, bytes, cap, caller});
    if (items != table->items) table_forget_length(items);
    table->items = items;
    table->cap = cap;
    return items + bytes;
}

// An index is a box that holds all the keys and one bucket for later ones, or else only buckets.
typedef struct {
    AocBounds bounds;
    size_t buckets;
} Plan;

static Plan plan_index(const AocTable *table, AocShape shape) {
    Plan plan = {key_box_plan(table, shape), 1};
    // Small buckets grow by more than twice, as a table in a loop spends much of its time on that.
    ptrdiff_t keys = table->len < BUCKET_LOAD ? 0
                     : table->len < 64        ? 63
                     : table->len <= 256      ? 2 * table->len
                                              : table->len;
    while (!plan.bounds.volume && (ptrdiff_t)plan.buckets * BUCKET_LOAD <= keys) plan.buckets *= 2;
    return plan;
}

// The index is built where `buckets` points, in memory that is zeroed.
static void build_index(AocTable *table, AocShape shape, const Plan *plan) {
    table->bucket_bits = (unsigned)__builtin_ctzll(plan->buckets) & 31;
    table->box = plan->bounds.volume ? (AocKeyBox *)(table->buckets + 1) : NULL;
    table->room = (uint32_t)(plan->buckets * BUCKET_LOAD - (size_t)(table->box ? 0 : table->len));
    if (table->box) {
        table->box->bounds = plan->bounds;
        key_box_fill(table, shape);
    } else {
        table_fill_buckets(*table, shape);
    }
}

static void set_aside(AocTable *table, void *index, size_t bytes) {
    table->buckets = index;
    table->index_lines = bytes / LINE & 0x7FFFFFF;
}

// The items stay where they are. The old index is used again if it is large enough, or if it is the
// newest block and the sanitizer would not miss the guard before it.
static void replace_index(AocTable *table, AocShape shape, const Plan *plan, AocCaller caller) {
    size_t old = index_set_aside(table), bytes = index_bytes(plan->buckets, plan->bounds.volume);
    if (bytes <= old) {
        memset(table->buckets, 0, bytes);
    } else {
        if (arena_is_newest(table->buckets, old) && !AOC_SANITIZED)
            aoc_arena_return(table->buckets, old);
        bytes = whole_lines(bytes > old + old / 4 ? bytes : old + old / 4);
        set_aside(table, arena_alloc(1, bytes, LINE), bytes);
        growth_note_attachment(table->items, table->buckets, caller);
    }
    build_index(table, shape, plan);
}

void table_grow(AocTable *table, AocShape shape, AocCaller caller) {
    if (table->len > INT32_MAX)
        aoc_fail((AocFailure){.kind = AOC_EXHAUSTED}, "a map or set is full at %td items",
                 table->len);
    ptrdiff_t cap = table->cap ? 2 * table->cap : BUCKET_LOAD;
    if (table->room > 0) { // only the items are full
        size_t old = items_bytes(table->cap, shape.size),
               trailing = trailing_bytes(table, shape.size);
        if (trailing > 4 * old + 16384) trailing = 0; // the items are quicker to move
        void *end = grow_items(table, shape.size, cap, trailing, trailing, caller);
        if (trailing) table->buckets = memmove(end, (char *)table->items + old, trailing);
        if (table->box) table->box = (AocKeyBox *)(table->buckets + 1);
        return;
    }
    Plan plan = plan_index(table, shape);
    if (table->len < table->cap) {
        replace_index(table, shape, &plan, caller);
        return;
    }
    size_t bytes = whole_lines(index_bytes(plan.buckets, plan.bounds.volume));
    set_aside(
        table,
        memset(grow_items(table, shape.size, cap, trailing_bytes(table, shape.size), bytes, caller),
               0, bytes),
        bytes);
    build_index(table, shape, &plan);
}

void table_empty_index(AocTable *table) {
    memset(table->buckets, 0, table_bucket_count(table) * LINE);
    if (table->box) memset(table->box->cells, 0, table->box->bounds.volume * sizeof(uint32_t));
    table->room = (uint32_t)table_bucket_count(table) * BUCKET_LOAD;
}

const char *aoc_table_own_text(AocTable *table, AocShape shape, AocStr text, AocCaller caller) {
    if (!table->texts) {
        table->texts = arena_lengthen(NULL, 0, 1, sizeof(KeyTexts), _Alignof(KeyTexts),
                                      label_new(LABEL_ARRAY, 1, sizeof(KeyTexts)));
        *table->texts = (KeyTexts){shape};
    }
    TextPile *pile = &table->texts->pile;
    size_t len = (size_t)text.len;
    if (pile->used + len >= pile->size) {
        pile->size += pile->size / 2 + len + 64;
        pile->block = arena_alloc_raw(1, pile->size, 1);
        pile->used = 0;
        growth_note_attachment(table->items, pile->block, caller);
    }
    char *copy = pile->block + pile->used;
    if (len > 0) memmove(copy, text.data, len); // it may be a key from before a clearing
    copy[len] = '\0';
    pile->used += len + 1;
    pile->written += len + 1;
    return copy;
}

// A day that was written for version 1.0 may keep a key's text after the clearing. So a pile that
// lingers is filled on, and then rests for as long again, before it is overwritten.
static void reuse_texts(KeyTexts *texts, bool linger) {
    enum { LINGER_BYTES = 4 << 20 };
    if (linger && texts->pile.written < LINGER_BYTES) return;
    if (linger) *texts = (KeyTexts){texts->shape, texts->resting, texts->pile};
    texts->pile.used = texts->pile.written = 0;
}

void aoc_table_clear(AocTable *table, bool linger, AocCaller caller) {
    aoc_note_shift(table->items, 0, caller);
    table_forget_length(table->items);
    if (table->texts) reuse_texts(table->texts, linger);
    if (table->len == 0) return;
    // An index that is far too large starts small again, or each later clearing would cost as much.
    if (index_in_use(table) > 1024 * (size_t)table->len + 4096) {
        table->box = NULL;
        table->bucket_bits = 0;
    }
    table_empty_index(table);
    table->len = 0;
}

AocTable aoc_table_copy(AocTable table, size_t size) {
    AocTable copy = {0};
    if (table.len == 0) return copy;
    size_t bytes = whole_lines(index_in_use(&table));
    set_aside(&copy, grow_items(&copy, size, table.cap, 0, bytes, (AocCaller){0}), bytes);
    memcpy(copy.items, table.items, (size_t)table.len * size);
    memcpy(copy.buckets, table.buckets, bytes);
    copy.len = table.len;
    copy.box = table.box ? (AocKeyBox *)(copy.buckets + 1) : NULL;
    copy.room = table.room;
    copy.bucket_bits = table.bucket_bits;
    for (ptrdiff_t i = 0; table.texts && i < table.len; i++) {
        AocShape shape = table.texts->shape;
        const char **key = aoc_table_item(&copy, shape, i);
        *key = aoc_table_own_text(&copy, shape, aoc_key_text(shape, key), (AocCaller){0});
    }
    return copy;
}

bool table_reaches(const AocTable *table, size_t size, const char *mark) {
    return (uintptr_t)table->items + items_bytes(table->cap, size) > (uintptr_t)mark ||
           (uintptr_t)table->buckets + index_set_aside(table) > (uintptr_t)mark ||
           (table->texts && table->texts->pile.block >= mark);
}
