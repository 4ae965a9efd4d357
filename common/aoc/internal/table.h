// The hash table under Map, Set, Names, Search, Cycle and MEMO.
//
// Items lie in a plain array in the order of their arrival, each starting with its key, so the
// order never depends on how they are found. Keys that lie close together are found through a box
// (see key_box.h), which a day inlines. The library finds all others, through buckets.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "each.h"
#include "key_box.h"

// The buckets and the box that follows them are the index.
typedef struct {
    void *items;
    ptrdiff_t len, cap;
    struct AocBucket *buckets;
    AocKeyBox *box;            // or NULL
    struct AocKeyTexts *texts; // the copies of keys that are strings
    uint32_t room;             // how many more keys the buckets take before the index is replaced
    uint32_t bucket_bits : 5;  // there are 2 to this power of buckets
    uint32_t index_lines : 27; // the cache lines that are set aside for the index
} AocTable;

enum { AOC_NO_TABLE = 1, AOC_SET, AOC_MAP };

// `items` and `len` are the table's own, seen with their type. The size of `aoc_kind` tells macros
// which kind of table it is. The items' type is written only once, since it may be a definition.
#define AOC_TABLE_OF(kind, ...) \
    union {                     \
        AocTable table;         \
        struct {                \
            __VA_ARGS__ *items; \
            ptrdiff_t len;      \
        };                      \
        char aoc_kind[kind];    \
    }

// What a macro looks into in place of a container that does not have the member that it wants.
typedef struct {
    struct {
        char key, value;
    } * items;
    char aoc_kind[AOC_NO_TABLE];
} AocNoTable;

#define aoc_table_if(condition, self) __builtin_choose_expr(condition, self, (AocNoTable *)0)

// These two are constants, and take a pointer to any container.
#define aoc_table_kind(self) \
    sizeof aoc_table_if(aoc_is_union(*self) && sizeof *self == sizeof(AocTable), self)->aoc_kind

#define aoc_key_size(self)                                                        \
    (aoc_table_kind(self) == AOC_MAP                                              \
         ? sizeof aoc_table_if(aoc_table_kind(self) == AOC_MAP, self)->items->key \
         : (aoc_table_kind(self) == AOC_SET) * aoc_item_size(self))

// The loop behind set_each() and map_each(), either of which also takes the other's container or a
// Vec.
#define aoc_table_each(self, item, ...) aoc_each(self, item, aoc_key_size(self), __VA_ARGS__)

#define aoc_shape(self, key) aoc_shape_of(sizeof *self->items, key)

// Evaluates a key and then a table into the variables `key` and `self`, and does what the macro
// `work` says. `bind` is aoc_bind or aoc_bind_to_read, and `model` is an expression in `self` that
// has the keys' type.
#define aoc_table_with(bind, work, self, key, owner, model, ...)                              \
    AOC_BLOCK(aoc_evaluate(key, __VA_ARGS__); bind(self, owner); aoc_convert_key(key, model); \
              work(self, key);)

// The index of a key or -1; and the index of a key, which is added if it is missing.
#define aoc_table_index(self, key) \
    aoc_table_find(&self->table, aoc_shape(self, key), &key, AOC_CHECKED_HERE)
#define aoc_table_id(self, key) \
    aoc_table_enter(&self->table, aoc_shape(self, key), &key, AOC_CHECKED_HERE)

#define aoc_table_drop(self, key)                                                    \
    aoc_table_remove(&self->table, aoc_shape(self, key), aoc_table_index(self, key), \
                     AOC_CHECKED_HERE)

// From the last item down, so that each gap is filled with an item that stays.
#define aoc_table_drop_marked(self, key, marks)                                             \
    for (ptrdiff_t aoc_at = aoc_marks_len(marks, self->len); aoc_at-- > 0;)                 \
        if (marks.is_marked[aoc_at])                                                        \
            aoc_table_remove(&self->table, aoc_shape(self, key), aoc_at, AOC_CHECKED_HERE); \
    aoc_marks_done(marks, self->len)

#define aoc_table_empty(self) aoc_table_clear(&self->table, true, AOC_CHECKED_HERE)

#define aoc_table_duplicate(self)                                      \
    AOC_TYPE(*self) aoc_copy = *self;                                  \
    aoc_copy.table = aoc_table_copy(self->table, sizeof *self->items); \
    aoc_copy

// The library's lookups for each AocKeyForm. `seek` gives the index of a key in the buckets, or -1.
// For a missing key, `claim` makes room, lists the key under the index `len`, and gives that.
// They take an AocKey apart, or else gcc would send it through memory.
extern const struct AocLookups {
    ptrdiff_t (*seek)(const AocTable *table, AocShape shape, uint64_t low, uint64_t high);
    ptrdiff_t (*claim)(AocTable *table, AocShape shape, uint64_t low, uint64_t high,
                       AocCaller caller);
} aoc_table_lookups[5] AOC_LINK(table_lookups);

// The table's own copy of a key's text, since the caller may reuse its buffer.
const char *aoc_table_own_text(AocTable *table, AocShape shape, AocStr text, AocCaller caller)
    AOC_LINK(table_own_text);

// Checks the item that is being added at `len`: its key, and that no copy of the table, made by
// assignment, has added one there already.
void aoc_table_check_new(const AocTable *table, AocShape shape, AocCaller caller)
    AOC_LINK(table_check_new);

AOC_CORE void *aoc_table_item(const AocTable *table, AocShape shape, ptrdiff_t index) {
    return (char *)table->items + (size_t)index * shape.size;
}

// The index of the item with `key`, or -1.
AOC_CORE ptrdiff_t aoc_table_find(const AocTable *table, AocShape shape, const void *key,
                                  AocCaller caller) {
    const uint32_t *cell = aoc_key_cell(table->box, shape, key);
    if (cell) return (ptrdiff_t)*cell - 1;
    const struct AocLookups *lookups = aoc_table_lookups + aoc_key_form(shape);
    AocKey words = aoc_key_of(shape, key);
    ptrdiff_t index = lookups->seek(table, shape, words.low, words.high);
    if (index < 0) aoc_doubt_key(key, table->items, table->len, shape, caller);
    return index;
}

// The index of the item with `key`. If there is none, appends one that is otherwise zeroed.
AOC_CORE ptrdiff_t aoc_table_enter(AocTable *table, AocShape shape, const void *key,
                                   AocCaller caller) {
    uint32_t *cell = aoc_key_cell(table->box, shape, key);
    if (cell && *cell) return (ptrdiff_t)*cell - 1;
    ptrdiff_t len = table->len;
    if (cell && __builtin_expect(len < table->cap, 1)) {
        *cell = (uint32_t)len + 1;
    } else {
        const struct AocLookups *lookups = aoc_table_lookups + aoc_key_form(shape);
        AocKey words = aoc_key_of(shape, key);
        ptrdiff_t index = lookups->claim(table, shape, words.low, words.high, caller);
        if (index < len) return index;
    }
    void *item = memset(aoc_table_item(table, shape, len), 0, shape.size);
    memcpy(item, key, shape.key_size);
    if (aoc_is_text_key(shape)) // a Str starts with its pointer
        *(const char **)item = aoc_table_own_text(table, shape, aoc_key_text(shape, key), caller);
    if (caller.file) aoc_table_check_new(table, shape, caller);
    table->len = len + 1;
    return len;
}

// Removes the item at `index` unless that is -1, and moves the last one into its place.
bool aoc_table_remove(AocTable *table, AocShape shape, ptrdiff_t index, AocCaller caller)
    AOC_LINK(table_remove);

// Empties the table and keeps its memory. With `linger`, the keys' texts are not overwritten soon.
void aoc_table_clear(AocTable *table, bool linger, AocCaller caller) AOC_LINK(table_clear);

AocTable aoc_table_copy(AocTable table, size_t size) AOC_LINK(table_copy);

// Lists the items afresh, after they have been put in another order.
AocTable aoc_table_relist(AocTable table, AocShape shape) AOC_LINK(table_relist);
