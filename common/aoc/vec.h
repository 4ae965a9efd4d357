// A growable array of any type, empty when zeroed:
//
//     Vec(Point) path = {0};
//     vec_push(&path, (Point){3, 4});
//     vec_each(step, &path) total += step->x;
//
// Give the type a name with typedef to pass it around. The macros take a pointer to the vector and
// may evaluate that argument, but no other, more than once.
#pragma once

#include "arena.h"
#include "fail.h"

#define Vec(type)           \
    struct {                \
        type *items;        \
        ptrdiff_t len, cap; \
    }

// Appends an item. This may move the items.
#define vec_push(vec, ...)                                                               \
    do {                                                                                 \
        __typeof__(*(vec)->items) aoc_pushed = (__VA_ARGS__);                            \
        if ((vec)->len == (vec)->cap) vec_reserve(vec, (vec)->cap ? 2 * (vec)->cap : 8); \
        (vec)->items[(vec)->len++] = aoc_pushed;                                         \
    } while (0)

// Makes room for `count` items in all.
#define vec_reserve(vec, count)                                                           \
    do {                                                                                  \
        ptrdiff_t aoc_room = (count);                                                     \
        if (aoc_room <= (vec)->cap) break;                                                \
        (vec)->items = arena_grow((vec)->items, (vec)->cap, aoc_room, aoc_item_size(vec), \
                                  __alignof__(*(vec)->items));                            \
        (vec)->cap = aoc_room;                                                            \
    } while (0)

// The item at an index, and the last item. Both are checked, and can be assigned to.
#define vec_at(vec, index) ((vec)->items[aoc_index(index, (vec)->len, AOC_HERE)])
#define vec_last(vec) \
    ((vec)->items[aoc_nonempty((vec)->len, "an empty vector has no last item", AOC_HERE) - 1])

// Removes and returns the last item.
#define vec_pop(vec) ((vec)->items[aoc_vec_shorten(&(vec)->len, AOC_HERE)])

// Inserts an item before an index from 0 to `len`.
#define vec_insert(vec, index, ...)                                                \
    do {                                                                           \
        ptrdiff_t aoc_at = (index);                                                \
        __typeof__(*(vec)->items) aoc_inserted = (__VA_ARGS__);                    \
        aoc_vec_boundary(aoc_at, (vec)->len, AOC_HERE);                            \
        vec_push(vec, aoc_inserted);                                               \
        __builtin_memmove((vec)->items + aoc_at + 1, (vec)->items + aoc_at,        \
                          (size_t)((vec)->len - 1 - aoc_at) * aoc_item_size(vec)); \
        (vec)->items[aoc_at] = aoc_inserted;                                       \
    } while (0)

// Removes and returns the item at an index. The others keep their order.
#define vec_remove(vec, index) aoc_vec_remove(AOC_FRESH, vec, index)

// Appends the `count` items at `source`, which may be the vector's own.
#define vec_append(vec, source, count)                                                       \
    do {                                                                                     \
        const __typeof__(*(vec)->items) *aoc_source = (source);                              \
        ptrdiff_t aoc_count = (count);                                                       \
        (vec)->items = aoc_vec_extend(aoc_vec_fields(vec), aoc_source, aoc_count, AOC_HERE); \
    } while (0)

// Sets the length. Items that are added are zeroed.
#define vec_resize(vec, length)                                                \
    do {                                                                       \
        ptrdiff_t aoc_len = (length);                                          \
        (vec)->items = aoc_vec_resize(aoc_vec_fields(vec), aoc_len, AOC_HERE); \
    } while (0)

// Reverses all the items, or those from an index on.
#define vec_reverse(vec) vec_reverse_from(vec, 0)
#define vec_reverse_from(vec, index) \
    aoc_vec_reverse((vec)->items, (vec)->len, index, aoc_item_size(vec), AOC_HERE)

// A vector of the same type with its own copy of the items.
#define vec_copy(vec) \
    ((__typeof__(*(vec))){arena_copy((vec)->items, (vec)->len), (vec)->len, (vec)->len})

// Runs a statement with `item` pointing at each item in turn. The statement must not push.
#define vec_each(item, vec)                                                                        \
    for (__typeof__(*(vec)->items) *item = (vec)->items; item && item < (vec)->items + (vec)->len; \
         item++)

// What the macros above expand to.

#define aoc_item_size(vec) sizeof(__typeof__(*(vec)->items))

typedef struct {
    void *items;
    ptrdiff_t *len, *cap;
    size_t size, align;
} AocVec;

#define aoc_vec_fields(vec)                                               \
    ((AocVec){(vec)->items, &(vec)->len, &(vec)->cap, aoc_item_size(vec), \
              __alignof__(*(vec)->items)})

#define aoc_vec_remove(at, vec, index)                                       \
    ({                                                                       \
        ptrdiff_t at = (index);                                              \
        __typeof__(*(vec)->items) aoc_removed = vec_at(vec, at);             \
        __builtin_memmove((vec)->items + at, (vec)->items + at + 1,          \
                          (size_t)(--(vec)->len - at) * aoc_item_size(vec)); \
        aoc_removed;                                                         \
    })

void *aoc_vec_extend(AocVec vec, const void *source, ptrdiff_t count, AocCaller caller)
    AOC_LINK(vec_extend);
void *aoc_vec_resize(AocVec vec, ptrdiff_t len, AocCaller caller) AOC_LINK(vec_resize);
void aoc_vec_reverse(void *items, ptrdiff_t len, ptrdiff_t from, size_t size, AocCaller caller)
    AOC_LINK(vec_reverse);

// Checks an index that may also be the length.
static inline void aoc_vec_boundary(ptrdiff_t index, ptrdiff_t len, AocCaller caller) {
    if (index != len) aoc_index(index, len, caller);
}

static inline ptrdiff_t aoc_vec_shorten(ptrdiff_t *len, AocCaller caller) {
    return *len = aoc_nonempty(*len, "pop from an empty vector", caller) - 1;
}
