// The hash table under Map, Set, Names, Search and Cycle. Days use those, and nothing in here.
//
// Items lie in a plain array in the order of their arrival, each starting with its key, so the
// order never depends on the hash. After them come buckets of one cache line, with the indices of
// up to twelve items and a byte of each one's hash. One comparison checks all twelve, and a bucket
// seldom overflows, so a lookup's branches are predictable and the cache misses of several can
// overlap.
#pragma once

#include "key.h"
#include "vec.h"

enum { AOC_BUCKET_SLOTS = 12, AOC_BUCKET_LOAD = 8 };

typedef struct {
    _Alignas(64) uint8_t tags[AOC_BUCKET_SLOTS]; // 0 in a free slot
    uint32_t passed;                             // by items that found the bucket full
    uint32_t indices[AOC_BUCKET_SLOTS];
} AocBucket;

typedef struct {
    void *items;
    ptrdiff_t len;
    size_t mask; // one less than the number of buckets, which is a power of two
    AocBucket *buckets;
} AocTable;

// `items` and `len` are the table's own, seen with their type.
#define AOC_TABLE_OF(...)       \
    union {                     \
        AocTable table;         \
        struct {                \
            __VA_ARGS__ *items; \
            ptrdiff_t len;      \
        };                      \
    }

// `key` has the type of the table's keys, and is not evaluated.
#define aoc_shape(self, key) \
    ((AocShape){aoc_key_kind(key), sizeof(key), aoc_item_size(self), __alignof__(*self->items)})

// Calls one of the functions below for the variables `self` and `key`.
#define aoc_table_call(function, self, key)                                                        \
    ({                                                                                             \
        _Static_assert(sizeof key <= 256, "a key has at most 256 bytes: make this one a Str");     \
        _Static_assert(!aoc_is_handle(key),                                                        \
                       "use Str keys, from grid_text(), vec_key(), bitset_key() or strbuf_str()"); \
        aoc_clear_padding(key);                                                                    \
        function(&self->table, aoc_shape(self, key), &key);                                        \
    })

// The same for any arguments. The key is converted to the type of `model`.
#define aoc_table_apply(function, owner, model, ...) \
    aoc_table_apply_(AOC_FRESH, AOC_FRESH, function, owner, model, __VA_ARGS__)
#define aoc_table_apply_(self, key, function, owner, model, ...) \
    ({                                                           \
        __typeof__(((void)0, model)) key = (__VA_ARGS__);        \
        __auto_type self = (owner);                              \
        aoc_table_call(function, self, key);                     \
    })

AOC_INLINE void *aoc_table_item(const AocTable *table, AocShape shape, ptrdiff_t index) {
    return (char *)table->items + (size_t)index * shape.size;
}

AOC_INLINE uint8_t aoc_hash_tag(uint64_t hash) { return hash >> 56 ? (uint8_t)(hash >> 56) : 1; }

// The bucket to try after some others. The stride is odd, so it reaches all, and it leaves a run.
AOC_INLINE AocBucket *aoc_table_bucket(const AocTable *table, uint64_t hash, size_t tried) {
    return &table->buckets[(hash + tried * 0x9E3779B1U) & table->mask];
}

// A bit for each slot that has `tag`.
AOC_INLINE unsigned aoc_bucket_match(const AocBucket *bucket, uint8_t tag) {
    typedef char Bytes __attribute__((vector_size(16), may_alias));
    Bytes same = (Bytes)(*(const Bytes *)bucket == (char)tag);
#ifdef __SSE2__
    return (unsigned)__builtin_ia32_pmovmskb128(same) & 0xFFF;
#else
    // Each slot keeps a bit of its own, and a product adds eight bytes up in the top one.
    typedef uint64_t Words __attribute__((vector_size(16)));
    Words bits = (Words)(same & (Bytes){1, 2, 4, 8, 16, 32, 64, (char)128, 1, 2, 4, 8});
    return (unsigned)(bits[0] * 0x0101010101010101U >> 56 |
                      bits[1] * 0x0101010101010101U >> 56 << 8);
#endif
}

AOC_INLINE ptrdiff_t aoc_table_probe(const AocTable *table, AocShape shape, const void *key,
                                     uint64_t hash) {
    if (!table->buckets) return -1;
    for (size_t tried = 0;; tried++) {
        const AocBucket *bucket = aoc_table_bucket(table, hash, tried);
        for (unsigned slots = aoc_bucket_match(bucket, aoc_hash_tag(hash)); slots;
             slots &= slots - 1) {
            uint32_t index = bucket->indices[__builtin_ctz(slots)];
            if (__builtin_expect(aoc_key_eq(shape, aoc_table_item(table, shape, index), key), 1))
                return index;
        }
        if (__builtin_expect(!bucket->passed, 1) || tried == table->mask) return -1;
    }
}

// The index of the item with `key`, or -1.
AOC_INLINE ptrdiff_t aoc_table_find(const AocTable *table, AocShape shape, const void *key) {
    return aoc_table_probe(table, shape, key, aoc_key_hash(shape, key));
}

// Lists the index of an item whose key has `hash` in the first bucket with a free slot.
AOC_INLINE void aoc_table_place(const AocTable *table, uint64_t hash, ptrdiff_t index) {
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

// Returns a table with twice the room. It goes by value so that the caller's can stay in registers.
AocTable aoc_table_grow(AocTable table, AocShape shape) AOC_LINK(table_grow);

// The index of the item with `key`. If there is none, appends one that is otherwise zeroed.
AOC_INLINE ptrdiff_t aoc_table_enter(AocTable *table, AocShape shape, const void *key) {
    uint64_t hash = aoc_key_hash(shape, key);
    ptrdiff_t index = aoc_table_probe(table, shape, key, hash);
    if (index >= 0) return index;

    if (!table->buckets || (size_t)table->len == (table->mask + 1) * AOC_BUCKET_LOAD)
        *table = aoc_table_grow(*table, shape);
    aoc_table_place(table, hash, table->len);
    if (shape.kind == AOC_KEY_BYTES) { // a search that spreads over a grid needs these next
        __builtin_prefetch(aoc_table_bucket(table, hash - 1, 0));
        __builtin_prefetch(aoc_table_bucket(table, hash + 1, 0));
    }
    void *item = memset(aoc_table_item(table, shape, table->len), 0, shape.size);
    memcpy(item, key, shape.key_size);
    // The caller may reuse the buffer that a string is in. A Str starts with its pointer.
    if (shape.kind != AOC_KEY_BYTES) *(const char **)item = str_cstr(aoc_key_text(shape, key));
    return table->len++;
}

// The same, but says whether the item is new.
AOC_INLINE bool aoc_table_add(AocTable *table, AocShape shape, const void *key) {
    ptrdiff_t len = table->len;
    return aoc_table_enter(table, shape, key) == len;
}

// Removes an item, and moves the last one into its place.
void aoc_table_vacate(AocTable *table, AocShape shape, ptrdiff_t index) AOC_LINK(table_vacate);

AOC_INLINE bool aoc_table_remove(AocTable *table, AocShape shape, const void *key) {
    ptrdiff_t index = aoc_table_find(table, shape, key);
    if (index >= 0) aoc_table_vacate(table, shape, index);
    return index >= 0;
}

void aoc_table_clear(AocTable *table) AOC_LINK(table_clear);
AocTable aoc_table_copy(AocTable table, size_t size, size_t align) AOC_LINK(table_copy);

#define aoc_table_copy_of(copy, owner)                                                           \
    ({                                                                                           \
        __auto_type copy = *(owner);                                                             \
        copy.table = aoc_table_copy(copy.table, aoc_item_size(&copy), __alignof__(*copy.items)); \
        copy;                                                                                    \
    })

// Lists the items afresh, after they have been put in another order.
void aoc_table_relist(AocTable table, AocShape shape) AOC_LINK(table_relist);
