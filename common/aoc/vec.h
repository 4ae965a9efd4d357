// A growable array of any type, empty when zeroed:
//
//     Vec(Point) path = {0};
//     vec_push(&path, (Point){3, 4});
//     vec_each(step, &path) total += step->x;
//
// Give the type a name with typedef to pass it around. Lowering `len` drops items.
#pragma once

#include "arena.h"
#include "fail.h"
#include "str.h"

#define Vec(...) struct AOC_VEC_FIELDS(__VA_ARGS__)
#define AOC_VEC_FIELDS(...) \
    {                       \
        __VA_ARGS__ *items; \
        ptrdiff_t len, cap; \
    }

// Appends an item. This may move the items.
#define vec_push(vec, ...)                                    \
    do {                                                      \
        __typeof__(*(vec)->items) aoc_pushed = (__VA_ARGS__); \
        __auto_type aoc_pushee = (vec);                       \
        aoc_vec_push(aoc_pushee, aoc_pushed);                 \
    } while (0)

// Makes room for `count` items in all.
#define vec_reserve(vec, count)                                         \
    do {                                                                \
        ptrdiff_t aoc_count = (count);                                  \
        __auto_type aoc_vec = (vec);                                    \
        if (aoc_count > aoc_vec->cap) aoc_vec_grow(aoc_vec, aoc_count); \
    } while (0)

// The item at an index, and those at the ends. All are checked, and can be assigned to.
#define vec_at(vec, index) (*aoc_vec_at(AOC_FRESH, AOC_FRESH, vec, index))
#define vec_first(vec) (*aoc_vec_first(AOC_FRESH, vec, "an empty vector has no first item"))
#define vec_last(vec) (*aoc_vec_last(AOC_FRESH, vec))

// Removes and returns the last item.
#define vec_pop(vec) aoc_vec_pop(AOC_FRESH, vec)

// Inserts an item before an index from 0 to `len`.
#define vec_insert(vec, index, ...)                                         \
    do {                                                                    \
        ptrdiff_t aoc_at = (index);                                         \
        __typeof__(*(vec)->items) aoc_inserted = (__VA_ARGS__);             \
        __auto_type aoc_vec = (vec);                                        \
        aoc_vec_boundary(aoc_at, aoc_vec->len, AOC_HERE);                   \
        aoc_vec_push(aoc_vec, aoc_inserted);                                \
        memmove(aoc_vec->items + aoc_at + 1, aoc_vec->items + aoc_at,       \
                (size_t)(aoc_vec->len - 1 - aoc_at) * sizeof aoc_inserted); \
        aoc_vec->items[aoc_at] = aoc_inserted;                              \
    } while (0)

// Removes and returns the item at an index. The others keep their order.
#define vec_remove(vec, index) aoc_vec_remove(AOC_FRESH, AOC_FRESH, vec, index)

// Appends the `count` items at `source`, which may be the vector's own.
#define vec_append(vec, source, count)                                                             \
    do {                                                                                           \
        const __typeof__(*(vec)->items) *aoc_source = (source);                                    \
        ptrdiff_t aoc_count = (count);                                                             \
        __auto_type aoc_vec = (vec);                                                               \
        aoc_vec->items = aoc_vec_extend(aoc_vec_fields(aoc_vec), aoc_source, aoc_count, AOC_HERE); \
    } while (0)

// Sets the length. Items that are added are zeroed.
#define vec_resize(vec, length)                                                      \
    do {                                                                             \
        ptrdiff_t aoc_len = (length);                                                \
        __auto_type aoc_vec = (vec);                                                 \
        aoc_vec->items = aoc_vec_resize(aoc_vec_fields(aoc_vec), aoc_len, AOC_HERE); \
    } while (0)

// Reverses all the items, or those from an index on.
#define vec_reverse(vec) vec_reverse_from(vec, 0)
#define vec_reverse_from(vec, index)                                                               \
    do {                                                                                           \
        ptrdiff_t aoc_from = (index);                                                              \
        __auto_type aoc_vec = aoc_only_vec(vec);                                                   \
        aoc_vec_reverse(aoc_vec->items, aoc_vec->len, aoc_from, aoc_item_size(aoc_vec), AOC_HERE); \
    } while (0)

// A vector of the same type with its own copy of the items.
#define vec_copy(vec) aoc_vec_copy(AOC_FRESH, vec)

// A view of the items' bytes, for str_eq() or as a key. The items must have no padding.
#define vec_key(vec) aoc_vec_key(AOC_FRESH, vec)

// Runs a statement with `item` pointing at each item in turn, including those that it pushes. After
// a push, `item` can still be read, but writing to it may be lost.
#define vec_each(item, vec) aoc_vec_each(AOC_FRESH, AOC_FRESH, item, vec)

// What the macros above expand to. An argument called `self` is a variable.

#define aoc_item_size(vec) sizeof(__typeof__(*(vec)->items))

// Does not compile for a Map or a Set, which would lose track of its keys if they were moved.
#define aoc_only_vec(vec) ((void)sizeof(__typeof__((vec)->cap)), (vec))

typedef struct {
    void *items;
    ptrdiff_t *len, *cap;
    size_t size, align;
} AocVec;

#define aoc_vec_fields(self) \
    ((AocVec){self->items, &self->len, &self->cap, aoc_item_size(self), __alignof__(*self->items)})

#define aoc_vec_grow(self, room)                                                                   \
    (self->items =                                                                                 \
         arena_grow(self->items, self->cap, room, aoc_item_size(self), __alignof__(*self->items)), \
     self->cap = room)

#define aoc_vec_push(self, item)                                                   \
    if (self->len == self->cap) aoc_vec_grow(self, self->cap ? 2 * self->cap : 8); \
    self->items[self->len++] = item

#define aoc_vec_at(self, at, vec, index)                  \
    ({                                                    \
        ptrdiff_t at = (index);                           \
        __auto_type self = (vec);                         \
        self->items + aoc_index(at, self->len, AOC_HERE); \
    })

#define aoc_vec_first(self, vec, complaint)           \
    ({                                                \
        __auto_type self = (vec);                     \
        aoc_nonempty(self->len, complaint, AOC_HERE); \
        self->items;                                  \
    })

#define aoc_vec_last(self, vec)                                                                    \
    ({                                                                                             \
        __auto_type self = (vec);                                                                  \
        self->items + (aoc_nonempty(self->len, "an empty vector has no last item", AOC_HERE) - 1); \
    })

#define aoc_vec_pop(self, vec)                                         \
    ({                                                                 \
        __auto_type self = aoc_only_vec(vec);                          \
        aoc_nonempty(self->len, "pop from an empty vector", AOC_HERE); \
        self->items[--self->len];                                      \
    })

#define aoc_vec_remove(self, at, vec, index)                                       \
    ({                                                                             \
        ptrdiff_t at = (index);                                                    \
        __auto_type self = aoc_only_vec(vec);                                      \
        __auto_type aoc_removed = self->items[aoc_index(at, self->len, AOC_HERE)]; \
        memmove(self->items + at, self->items + at + 1,                            \
                (size_t)(--self->len - at) * sizeof aoc_removed);                  \
        aoc_removed;                                                               \
    })

#define aoc_vec_copy(copy, vec)                        \
    ({                                                 \
        __auto_type copy = *(vec);                     \
        copy.items = arena_copy(copy.items, copy.len); \
        copy.cap = copy.len;                           \
        copy;                                          \
    })

#define aoc_vec_key(self, vec)                                                        \
    ({                                                                                \
        __auto_type self = (vec);                                                     \
        (Str){(const char *)self->items, self->len * (ptrdiff_t)aoc_item_size(self)}; \
    })

#define aoc_vec_each(self, index, item, vec)                                                     \
    aoc_loop_over(self, index,                                                                   \
                  vec) for (__typeof__(*self->items) *item;                                      \
                            index < self->len && (item = self->items + index, (void)item, true); \
                            index++)

void *aoc_vec_extend(AocVec vec, const void *source, ptrdiff_t count, AocCaller caller)
    AOC_LINK(vec_extend);
void *aoc_vec_resize(AocVec vec, ptrdiff_t len, AocCaller caller) AOC_LINK(vec_resize);
void aoc_vec_reverse(void *items, ptrdiff_t len, ptrdiff_t from, size_t size, AocCaller caller)
    AOC_LINK(vec_reverse);

// Checks an index that may also be the length.
static inline void aoc_vec_boundary(ptrdiff_t index, ptrdiff_t len, AocCaller caller) {
    if (index != len) aoc_index(index, len, caller);
}
