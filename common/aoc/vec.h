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
#define vec_reserve(vec, count)                                                                   \
    do {                                                                                          \
        ptrdiff_t aoc_room = (count);                                                             \
        if (aoc_room <= (vec)->cap) break;                                                        \
        (vec)->items = arena_grow((vec)->items, (vec)->cap, aoc_room,                             \
                                  sizeof(__typeof__(*(vec)->items)), __alignof__(*(vec)->items)); \
        (vec)->cap = aoc_room;                                                                    \
    } while (0)

// The item at an index, and the last item. Both are checked, and can be assigned to.
#define vec_at(vec, index) ((vec)->items[aoc_index(index, (vec)->len, AOC_HERE)])
#define vec_last(vec) \
    ((vec)->items[aoc_nonempty((vec)->len, "an empty vector has no last item", AOC_HERE) - 1])

// Removes and returns the last item.
#define vec_pop(vec) ((vec)->items[aoc_vec_shorten(&(vec)->len, AOC_HERE)])

// Runs a statement with `item` pointing at each item in turn. The statement must not push.
#define vec_each(item, vec)                                                                        \
    for (__typeof__(*(vec)->items) *item = (vec)->items; item && item < (vec)->items + (vec)->len; \
         item++)

static inline ptrdiff_t aoc_vec_shorten(ptrdiff_t *len, AocCaller caller) {
    return *len = aoc_nonempty(*len, "pop from an empty vector", caller) - 1;
}
