// The hash table under Map, Set, Names and Search. Days use those, and nothing in here.
//
// Items lie in a plain array in the order of their arrival, each starting with its key. Beside it
// is an index with linear probing, at most half full, that holds each item's hash and place. So the
// order never depends on the hash, a miss seldom touches an item, and growing touches no key.
#pragma once

#include "str.h"
#include "vec.h"

typedef struct {
    uint32_t hash, place; // `place` counts from 1, and is 0 in a free slot
} AocSlot;

typedef struct {
    void *items;
    ptrdiff_t len, cap; // `cap` is a power of two, and there are twice as many slots
    AocSlot *slots;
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

typedef enum { AOC_KEY_BYTES, AOC_KEY_STR, AOC_KEY_C_STRING } AocKeyKind;

// What the table needs to know of the types. It is a constant wherever the table is inlined.
typedef struct {
    AocKeyKind kind;
    uint32_t key_size, size, align;
} AocShape;

#define aoc_shape(owner, key) \
    ((AocShape){_Generic(key, Str: AOC_KEY_STR, char *: AOC_KEY_C_STRING, const char *: AOC_KEY_C_STRING, default: AOC_KEY_BYTES), \
        sizeof(key), aoc_item_size(owner), __alignof__(*(owner)->items)})

// Calls one of the functions below with a key, which is converted to the type of `model`.
#define aoc_table_call(function, owner, model, ...) \
    aoc_table_call_(AOC_FRESH, function, owner, model, __VA_ARGS__)
#define aoc_table_call_(key, function, owner, model, ...)                                      \
    ({                                                                                         \
        __typeof__(((void)0, model)) key = (__VA_ARGS__);                                      \
        _Static_assert(sizeof key <= 256, "a key has at most 256 bytes: make this one a Str"); \
        aoc_clear_padding(key);                                                                \
        function(&(owner)->table, aoc_shape(owner, key), &key);                                \
    })

// Keys are compared as bytes, so the padding between a struct's fields must be zero.
#if __has_builtin(__builtin_clear_padding)
#define aoc_clear_padding(key) __builtin_clear_padding(&key)
#else
// Clang cannot be asked where the padding is, but it shows it: in a static object whose fields are
// all -1, only the padding is zero. A second object gives away the floating-point fields, in which
// -1 has zeros too.
#define AOC_X4(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define AOC_X256(value) AOC_X4(AOC_X4(AOC_X4(AOC_X4(value))))
// clang-format off
#define aoc_clear_padding(key) \
    _Pragma("clang diagnostic push") \
    _Pragma("clang diagnostic ignored \"-Weverything\"") \
    static const __typeof__(key) aoc_ones = {AOC_X256(-1)}, /* NOLINT */ \
                                 aoc_stripes = {AOC_X256(0x5555555555555555)}; /* NOLINT */ \
    _Pragma("clang diagnostic pop") \
    if (__builtin_classify_type(key) == __builtin_classify_type((AocSlot){0})) \
        aoc_keep_fields(&key, &aoc_ones, &aoc_stripes, sizeof key)
// clang-format on

AOC_INLINE void aoc_keep_fields(void *key, const void *ones, const void *stripes, size_t size) {
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0, fields = 0, other = 0;
        size_t len = size - at < 8 ? size - at : 8;
        memcpy(&word, (char *)key + at, len);
        memcpy(&fields, (const char *)ones + at, len);
        memcpy(&other, (const char *)stripes + at, len);
        if (other & ~fields & UINT32_MAX) fields |= UINT32_MAX;
        if ((other & ~fields) >> 32) fields |= (uint64_t)UINT32_MAX << 32;
        word &= fields;
        memcpy((char *)key + at, &word, len);
    }
}
#endif

AOC_INLINE uint64_t aoc_hash_mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}

AOC_INLINE uint32_t aoc_hash_end(uint64_t hash) {
    return (uint32_t)(hash * 0xBF58476D1CE4E5B9U >> 32);
}

AOC_INLINE uint32_t aoc_hash_bytes(const char *bytes, size_t size) {
    uint64_t hash = size;
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, size - at < 8 ? size - at : 8);
        hash = aoc_hash_mix(hash, word);
    }
    return aoc_hash_end(hash);
}

uint32_t aoc_hash_text(Str text) AOC_LINK(hash_text);

AOC_INLINE Str aoc_key_text(AocShape shape, const void *key) {
    return shape.kind == AOC_KEY_STR ? *(const Str *)key : str_of(*(const char *const *)key);
}

AOC_INLINE uint32_t aoc_key_hash(AocShape shape, const void *key) {
    return shape.kind == AOC_KEY_BYTES ? aoc_hash_bytes(key, shape.key_size)
                                       : aoc_hash_text(aoc_key_text(shape, key));
}

AOC_INLINE void *aoc_table_item(const AocTable *table, AocShape shape, ptrdiff_t index) {
    return (char *)table->items + (size_t)index * shape.size;
}

// The slot that holds `key`, or else the free one where it belongs. There must be slots.
AOC_INLINE AocSlot *aoc_table_probe(const AocTable *table, AocShape shape, const void *key,
                                    uint32_t hash) {
    for (size_t at = hash;; at++) {
        AocSlot *slot = &table->slots[at & (2 * (size_t)table->cap - 1)];
        if (!slot->place) return slot;
        if (slot->hash != hash) continue;
        const void *held = aoc_table_item(table, shape, slot->place - 1);
        if (shape.kind == AOC_KEY_BYTES
                ? memcmp(held, key, shape.key_size) == 0
                : aoc_str_eq(aoc_key_text(shape, held), aoc_key_text(shape, key)))
            return slot;
    }
}

// The index of the item with `key`, or -1.
AOC_INLINE ptrdiff_t aoc_table_find(const AocTable *table, AocShape shape, const void *key) {
    if (!table->slots) return -1;
    return (ptrdiff_t)aoc_table_probe(table, shape, key, aoc_key_hash(shape, key))->place - 1;
}

// Doubles the room, and returns the free slot for `hash`.
__attribute__((returns_nonnull)) AocSlot *aoc_table_grow(AocTable *table, size_t size, size_t align,
                                                         uint32_t hash) AOC_LINK(table_grow);

// The index of the item with `key`. If there is none, appends one that is otherwise zeroed.
AOC_INLINE ptrdiff_t aoc_table_enter(AocTable *table, AocShape shape, const void *key) {
    uint32_t hash = aoc_key_hash(shape, key);
    AocSlot *slot = table->slots ? aoc_table_probe(table, shape, key, hash) : NULL;
    if (slot && slot->place) return slot->place - 1;
    if (!slot || table->len == table->cap)
        slot = aoc_table_grow(table, shape.size, shape.align, hash);

    void *item = memset(aoc_table_item(table, shape, table->len), 0, shape.size);
    memcpy(item, key, shape.key_size);
    // The caller may reuse the buffer that a string is in. A Str starts with its pointer.
    if (shape.kind != AOC_KEY_BYTES) *(const char **)item = str_cstr(aoc_key_text(shape, key));
    *slot = (AocSlot){hash, (uint32_t)++table->len};
    return table->len - 1;
}

// The same, but says whether the item is new.
AOC_INLINE bool aoc_table_add(AocTable *table, AocShape shape, const void *key) {
    ptrdiff_t len = table->len;
    return aoc_table_enter(table, shape, key) == len;
}

// Frees a slot and its item, to which the last item moves.
void aoc_table_vacate(AocTable *table, AocSlot *slot, size_t size, uint32_t last_hash)
    AOC_LINK(table_vacate);

AOC_INLINE bool aoc_table_remove(AocTable *table, AocShape shape, const void *key) {
    if (!table->slots) return false;
    AocSlot *slot = aoc_table_probe(table, shape, key, aoc_key_hash(shape, key));
    if (!slot->place) return false;
    const void *last = aoc_table_item(table, shape, table->len - 1);
    aoc_table_vacate(table, slot, shape.size, aoc_key_hash(shape, last));
    return true;
}

void aoc_table_clear(AocTable *table) AOC_LINK(table_clear);
AocTable aoc_table_copy(AocTable table, size_t size, size_t align) AOC_LINK(table_copy);

#define aoc_table_copy_of(owner)                                                          \
    ((__typeof__(*(owner))){.table = aoc_table_copy((owner)->table, aoc_item_size(owner), \
                                                    __alignof__(*(owner)->items))})
