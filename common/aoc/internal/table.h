// The hash table under Map, Set, Names, Search and Cycle.
//
// Items lie in a plain array in the order of their arrival, each starting with its key, so the
// order never depends on how they are found. Keys that lie close together are found through a box
// (see key_box.h), and all others through buckets. A bucket is one cache line, with the indices of
// up to twelve items and a byte of each one's hash. One comparison checks all twelve, and a bucket
// seldom overflows, so a lookup's branches are predictable and the cache misses of several can
// overlap.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "each.h"
#include "key_box.h"

enum { AOC_BUCKET_SLOTS = 12, AOC_BUCKET_LOAD = 8 };

typedef struct {
    _Alignas(64) uint8_t tags[AOC_BUCKET_SLOTS]; // 0 in a free slot
    uint32_t passed;                             // how many items found the bucket full
    uint32_t indices[AOC_BUCKET_SLOTS];
} AocBucket;

typedef struct {
    void *items;
    ptrdiff_t len, cap;
    size_t mask; // one less than the number of buckets, which is a power of two
    AocBucket *buckets;
    AocKeyBox *box; // after the buckets in their block, or NULL
    ptrdiff_t room; // how many more keys the buckets take before the box is planned again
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
#define aoc_table_kind(self)                                                                      \
    sizeof aoc_table_if(__builtin_classify_type(*self) == 13 && sizeof *self == sizeof(AocTable), \
                        self)                                                                     \
        ->aoc_kind

#define aoc_key_size(self)                                                        \
    (aoc_table_kind(self) == AOC_MAP                                              \
         ? sizeof aoc_table_if(aoc_table_kind(self) == AOC_MAP, self)->items->key \
         : (aoc_table_kind(self) == AOC_SET) * aoc_item_size(self))

// The loop behind set_each() and map_each(), either of which also takes the other's container or a
// Vec.
#define aoc_table_each(self, item, container) aoc_each(self, item, container, aoc_key_size(self))

// `key` has the type of the table's keys, and is not evaluated.
#define aoc_shape(self, key)                                                                    \
    ((AocShape){aoc_key_kind(key), sizeof(key), aoc_item_size(self), __alignof__(*self->items), \
                __alignof__(key)})

// Calls aoc_table_find() or aoc_table_enter(), or its twin in table_short.h, for the variables
// `self` and `key`, and gives the index.
#define aoc_table_call(function, self, key)                                                 \
    AOC_BLOCK(ptrdiff_t aoc_len = self->len;                                                \
              ptrdiff_t aoc_found =                                                         \
                  __builtin_choose_expr(aoc_is_short_key(key), function##_short, function)( \
                      &self->table, aoc_shape(self, key), &key, AOC_CHECKED_HERE);          \
              if (AOC_CHECKED && aoc_may_hold_pointer(key) &&                               \
                  (size_t)aoc_found >= (size_t)aoc_len) aoc_doubt_key(self, key, aoc_len);  \
              aoc_found;)

#define aoc_doubt_key(self, key, len)                                                           \
    do {                                                                                        \
        static _Atomic int aoc_spent;                                                           \
        char aoc_copy[sizeof key];                                                              \
        memcpy(aoc_copy, &key, sizeof key);                                                     \
        if (aoc_spent >= 0)                                                                     \
            aoc_check_missing_key(aoc_copy, self->items, len, aoc_shape(self, key), &aoc_spent, \
                                  AOC_HERE);                                                    \
    } while (0)

#define aoc_may_hold_pointer(key) \
    (aoc_is_struct(key) && __alignof__(key) >= sizeof(void *) && !aoc_has_type(key, AocStr))

// Evaluates a key and then a table into the variables `key` and `self`, and does what the macro
// `work` says. `model` is an expression in `self` that has the keys' type.
#define aoc_table_with(work, self, key, owner, model, ...)                                 \
    AOC_BLOCK(aoc_declare_container(self, owner); aoc_accept_key(key, model, __VA_ARGS__); \
              aoc_bind(self, owner); work(self, key);)

// The index of a key or -1; and the index of a key, which is added if it is missing.
#define aoc_table_index(self, key) aoc_table_call(aoc_table_find, self, key)
#define aoc_table_id(self, key) aoc_table_call(aoc_table_enter, self, key)

#define aoc_table_drop(self, key)                                                    \
    aoc_table_remove(&self->table, aoc_shape(self, key), aoc_table_index(self, key), \
                     AOC_CHECKED_HERE)

#define aoc_table_empty(self) aoc_table_clear(&self->table, AOC_CHECKED_HERE)

#define aoc_table_duplicate(self)                                                                 \
    AOC_TYPE(*self) aoc_copy = *self;                                                             \
    aoc_copy.table = aoc_table_copy(self->table, aoc_item_size(self), __alignof__(*self->items)); \
    aoc_copy

AOC_CORE void *aoc_table_item(const AocTable *table, AocShape shape, ptrdiff_t index) {
    return (char *)table->items + (size_t)index * shape.size;
}

AOC_CORE uint8_t aoc_hash_tag(uint64_t hash) { return hash >> 56 ? (uint8_t)(hash >> 56) : 1; }

// The bucket to try after some others. The stride is odd, so it reaches all, and it leaves a run.
AOC_CORE AocBucket *aoc_table_bucket(const AocTable *table, uint64_t hash, size_t tried) {
    return &table->buckets[(hash + tried * 0x9E3779B1U) & table->mask];
}

// A bit for each slot that has `tag`.
AOC_CORE unsigned aoc_bucket_match(const AocBucket *bucket, uint8_t tag) {
    typedef signed char Bytes __attribute__((vector_size(16), may_alias));
    Bytes same = (Bytes)(*(const Bytes *)bucket == (signed char)tag);
#ifdef __SSE2__
    typedef char Chars __attribute__((vector_size(16)));
    return (unsigned)__builtin_ia32_pmovmskb128((Chars)same) & 0xFFF;
#else
    // Each slot keeps a bit of its own, and a product adds eight bytes up in the top one.
    typedef uint64_t AocHalves __attribute__((vector_size(16)));
    AocHalves bits = (AocHalves)(same & (Bytes){1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8});
    return (unsigned)(bits[0] * 0x0101010101010101U >> 56 |
                      bits[1] * 0x0101010101010101U >> 56 << 8);
#endif
}

// The index in the first of `slots`. Through a pointer, it gets no bounds check in a checked day.
AOC_CORE uint32_t aoc_bucket_first(const AocBucket *bucket, unsigned slots) {
    const uint32_t *indices = bucket->indices;
    return indices[__builtin_ctz(slots)];
}

AOC_CORE ptrdiff_t aoc_table_probe(const AocTable *table, AocShape shape, const void *key,
                                   uint64_t hash) {
    if (!table->buckets) return -1;
    for (size_t tried = 0;; tried++) {
        const AocBucket *bucket = aoc_table_bucket(table, hash, tried);
        for (unsigned slots = aoc_bucket_match(bucket, aoc_hash_tag(hash)); slots;
             slots &= slots - 1) {
            uint32_t index = aoc_bucket_first(bucket, slots);
            if (__builtin_expect(aoc_key_eq(shape, aoc_table_item(table, shape, index), key), 1))
                return index;
        }
        if (__builtin_expect(!bucket->passed, 1) || tried == table->mask) return -1;
    }
}

// The index of the item with `key`, or -1.
AOC_CORE ptrdiff_t aoc_table_find(const AocTable *table, AocShape shape, const void *key,
                                  AocCaller caller) {
    (void)caller;
    const uint32_t *cell = aoc_key_cell(table->box, shape, key);
    if (cell) return (ptrdiff_t)*cell - 1;
    return aoc_table_probe(table, shape, key, aoc_key_hash(shape, key));
}

// Returns the table with room for one more key.
AocTable aoc_table_grow_at(AocTable table, AocShape shape, AocCaller caller)
    AOC_LINK(table_grow_at);

// A key that may lie in a box. The functions that are not inlined get this copy, so that the
// caller's key can stay in registers.
typedef struct {
    uint32_t words[AOC_MOST_AXES];
} AocSmallKey;

// Makes room for one more item, and lists the index that it will have under its key.
void aoc_table_list_next(AocTable *table, const AocShape *shape, const AocSmallKey *key,
                         uint64_t hash, AocCaller caller) AOC_LINK(table_list_next);

// A copy of a key's text for the table whose items are given, since the caller may reuse its
// buffer.
const char *aoc_table_own_text(const void *items, AocStr text, AocCaller caller)
    AOC_LINK(table_own_text);

// Warns if a copy of the table, made by assignment, has already added an item at `index`.
void aoc_table_check_sharing(const void *items, ptrdiff_t index, AocCaller caller)
    AOC_LINK(table_check_sharing);

AOC_CORE ptrdiff_t aoc_table_append(AocTable *table, AocShape shape, const void *key,
                                    AocCaller caller) {
    if (caller.file) aoc_table_check_sharing(table->items, table->len, caller);
    ptrdiff_t index = table->len++;
    void *item = memset(aoc_table_item(table, shape, index), 0, shape.size);
    memcpy(item, key, shape.key_size);
    if (shape.kind != AOC_KEY_BYTES) // a Str starts with its pointer
        *(const char **)item = aoc_table_own_text(table->items, aoc_key_text(shape, key), caller);
    return index;
}

// The index of the item with `key`. If there is none, appends one that is otherwise zeroed.
AOC_CORE ptrdiff_t aoc_table_enter(AocTable *table, AocShape shape, const void *key,
                                   AocCaller caller) {
    uint32_t *cell = aoc_key_cell(table->box, shape, key);
    if (cell && *cell) return (ptrdiff_t)*cell - 1;
    if (cell && __builtin_expect(table->len < table->cap, 1)) {
        *cell = (uint32_t)table->len + 1;
    } else {
        uint64_t hash = aoc_key_hash(shape, key);
        ptrdiff_t index = aoc_table_probe(table, shape, key, hash);
        if (index >= 0) return index;
        AocSmallKey small;
        AocShape copy = shape;
        if (aoc_axis_count(shape) > 0) memcpy(&small, key, shape.key_size);
        aoc_table_list_next(table, &copy, aoc_axis_count(shape) > 0 ? &small : NULL, hash, caller);
    }
    return aoc_table_append(table, shape, key, caller);
}

// Removes the item at `index` unless that is -1, and moves the last one into its place.
bool aoc_table_remove(AocTable *table, AocShape shape, ptrdiff_t index, AocCaller caller)
    AOC_LINK(table_remove);

void aoc_table_clear(AocTable *table, AocCaller caller) AOC_LINK(table_clear);
AocTable aoc_table_copy(AocTable table, size_t size, size_t align) AOC_LINK(table_copy);

// Lists the items afresh, after they have been put in another order.
AocTable aoc_table_relist(AocTable table, AocShape shape) AOC_LINK(table_relist);
