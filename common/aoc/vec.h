// A growable array of any type, empty when zeroed:
//
//     Vec(Point) path = {0};
//     vec_push(&path, (Point){3, 4});
//     vec_each(step, &path) total += step->x;
//
// Give the type a name with typedef to pass it around. Lowering `len` drops items.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "arena.h"
#include "internal/each.h"
#include "internal/key.h"
#include "str.h"

// Vec(Type): a vector, whose `items` are a plain array of `len` items.
#define Vec(...) struct AOC_VEC_FIELDS(__VA_ARGS__)

// vec_push(&vec, item): appends an item. This may move the items.
#define vec_push(vec, ...) aoc_vec_push_value(AOC_FRESH, AOC_FRESH, vec, __VA_ARGS__)

// vec_collect(&vec, loop, item): appends an item for each turn of any loop, which may have an `if`
// after it. The vector is evaluated first, and the loop must not move it.
//
//     vec_collect(&digits, str_each(c, line) if (isdigit(c)), c - '0');
#define vec_collect(vec, loop, ...) aoc_vec_collect(AOC_FRESH, AOC_FRESH, vec, loop, __VA_ARGS__)

// Makes room for `count` items in all.
#define vec_reserve(vec, count) aoc_vec_with(aoc_vec_reserve, AOC_FRESH, AOC_FRESH, vec, count)

// The item at an index. It is checked, and can be assigned to.
#define vec_at(vec, index) (*aoc_reading_at(aoc_vec_at, AOC_FRESH, AOC_FRESH, vec, index))

// vec_first(&vec) and vec_last(&vec) are the items at the ends of a vector that is not empty. They
// can be assigned to.
#define vec_first(...) (*aoc_reading(aoc_vec_first, AOC_FRESH, __VA_ARGS__))
#define vec_last(...) (*aoc_reading(aoc_vec_last, AOC_FRESH, __VA_ARGS__))

// vec_index(&vec, item): the index of the first item that is equal to this one, or -1. Strings are
// compared by their text, and structs as math_eq() does.
#define vec_index(vec, ...) aoc_vec_index(AOC_FRESH, AOC_FRESH, vec, __VA_ARGS__)

// Removes and returns the last item.
#define vec_pop(vec) aoc_with(aoc_vec_pop, AOC_FRESH, vec)

// vec_insert(&vec, index, item): inserts an item before an index from 0 to `len`.
#define vec_insert(vec, index, ...) \
    aoc_vec_insert(AOC_FRESH, AOC_FRESH, AOC_FRESH, vec, index, __VA_ARGS__)

// Removes and returns the item at an index. The others keep their order.
#define vec_remove(vec, index) aoc_vec_with(aoc_vec_remove, AOC_FRESH, AOC_FRESH, vec, index)

// vec_remove_if(item, &vec, condition): removes the items that meet a condition, and returns how
// many those were. `item` points at each in turn, and the others keep their order. The condition
// sees the vector as it was, and must not change it.
//
//     vec_remove_if(unit, &units, unit->health <= 0);
#define vec_remove_if(item, vec, ...) aoc_remove_if(AOC_FRESH, aoc_vec_drop, item, vec, __VA_ARGS__)

// Appends the `count` items of the array `source`, which may be the vector's own.
#define vec_append(vec, source, count) \
    aoc_vec_append(AOC_FRESH, AOC_FRESH, AOC_FRESH, vec, source, count)

// Sets the length. Items that are added are zeroed.
#define vec_resize(vec, length) aoc_vec_with(aoc_vec_set_len, AOC_FRESH, AOC_FRESH, vec, length)

// Empties a vector, and keeps its memory for the next items.
#define vec_clear(vec) vec_resize(vec, 0)

// Reverses all the items, or those from an index on.
#define vec_reverse(vec) vec_reverse_from(vec, 0)
#define vec_reverse_from(vec, index) \
    aoc_vec_with(aoc_vec_reverse_from, AOC_FRESH, AOC_FRESH, vec, index)

// vec_copy(&vec): a vector of the same type with its own copy of the items.
#define vec_copy(...) aoc_reading(aoc_vec_copy, AOC_FRESH, __VA_ARGS__)

// vec_key(&vec): the items' bytes as a Str, for str_eq() or as a key. They count as equal where
// keys would (see <aoc/map.h>). The Str is usually a view, so it is good only until the vector
// changes.
#define vec_key(...) aoc_reading(aoc_vec_key, AOC_FRESH, __VA_ARGS__)

// vec_each(item, &vec): runs a statement with `item` pointing at each item in turn, including those
// that it pushes. After a push, `item` can still be read, but must not be written to. The statement
// must not insert or remove at or before `item`, unless it then leaves the loop.
#define vec_each(item, ...) aoc_each(AOC_FRESH, item, 0, __VA_ARGS__)

// What the macros above expand to. An argument called `self` is a variable that points at the
// vector.

#define AOC_VEC_FIELDS(...) \
    {                       \
        __VA_ARGS__ *items; \
        ptrdiff_t len, cap; \
    }

#define aoc_item_size(vec) sizeof(__typeof__(*(vec)->items))

// Refuses a Map or a Set, which would lose track of its keys if they were moved.
#define aoc_require_vec(self)                                                        \
    AOC_REQUIRE(!aoc_is_union(*self),                                                \
                "this takes a Vec: a Set or a Map has set_ and map_ calls instead"); \
    (void)sizeof self->cap

// These evaluate the arguments into variables, and then do what the macro `work` says. The first
// two are for work that changes the container.
#define aoc_with(work, self, container) AOC_BLOCK(aoc_bind(self, container); work(self);)

#define aoc_vec_with(work, self, at, container, number) \
    AOC_BLOCK(ptrdiff_t at = aoc_integer(number); aoc_bind(self, container); work(self, at);)

#define aoc_reading(work, self, ...) AOC_BLOCK(aoc_bind_to_read(self, __VA_ARGS__); work(self);)

#define aoc_reading_at(work, self, at, container, number)                            \
    AOC_BLOCK(ptrdiff_t at = aoc_integer(number); aoc_bind_to_read(self, container); \
              work(self, at);)

typedef struct {
    void *items;
    ptrdiff_t *len, *cap;
    size_t size, align;
    AocCaller grower; // AOC_CHECKED_HERE
} AocVec;

#define aoc_vec_fields(self)                                                                       \
    ((AocVec){self->items, &self->len, &self->cap, aoc_item_size(self), __alignof__(*self->items), \
              AOC_CHECKED_HERE})

#define aoc_vec_grow(self, room)                                               \
    (self->items = aoc_grow(self->items, self->cap, room, aoc_item_size(self), \
                            __alignof__(*self->items), AOC_CHECKED_HERE),      \
     self->cap = room)

#define aoc_vec_reserve(self, count) \
    if (count > self->cap) aoc_vec_grow(self, count)

#define aoc_vec_push(self, item)                           \
    if (__builtin_expect(self->len == self->cap, 0))       \
        aoc_vec_grow(self, self->cap ? 2 * self->cap : 8); \
    (void)(self->items[self->len++] = item)

#define aoc_vec_push_value(self, item, vec, ...)                                           \
    AOC_BLOCK(aoc_evaluate(item, __VA_ARGS__); aoc_bind(self, vec); aoc_require_vec(self); \
              aoc_convert(item, *self->items); aoc_vec_push(self, item);)

// clang-format off
#define aoc_vec_collect(self, item, vec, loop, ...) AOC_BLOCK( \
    aoc_bind(self, vec);                                       \
    aoc_require_vec(self);                                     \
    loop {                                                     \
        aoc_evaluate(item, __VA_ARGS__);                       \
        aoc_convert(item, *self->items);                       \
        aoc_vec_push(self, item);                              \
    })

#define aoc_vec_index(self, wanted, vec, ...) AOC_BLOCK(                      \
    aoc_evaluate(wanted, __VA_ARGS__);                                        \
    aoc_bind_to_read(self, vec);                                              \
    aoc_convert(wanted, *self->items);                                        \
    ptrdiff_t aoc_at = 0;                                                     \
    while (aoc_at < self->len && !aoc_equal(self->items[aoc_at], wanted)) aoc_at++; \
    aoc_at < self->len ? aoc_at : -1;)

// All the items are judged before any is moved. `drop` then removes those that are marked.
#define aoc_remove_if(self, drop, item, container, ...) \
    aoc_remove_marked(self, AOC_JOIN(self, _marks), AOC_JOIN(self, _at), drop, item, container, __VA_ARGS__)

#define aoc_remove_marked(self, marks, at, drop, item, container, ...) AOC_BLOCK( \
    aoc_bind(self, container);                                                    \
    AocMarks marks = {arena_alloc_raw(self->len, 1, 1), self->len, AOC_HERE};     \
    for (ptrdiff_t at = 0; at < marks.len && at < self->len; at++) {              \
        __auto_type item = self->items + at;                                      \
        marks.is_marked[at] = ((void)item, __VA_ARGS__);                          \
    }                                                                             \
    drop(self, marks);)
// clang-format on

typedef struct {
    bool *is_marked;
    ptrdiff_t len;
    AocCaller caller;
} AocMarks;

// The first checks that the container still has `len` items. The second gives the marks back, and
// tells how many items are gone if `len` are left.
ptrdiff_t aoc_marks_len(AocMarks marks, ptrdiff_t len) AOC_LINK(marks_len);
ptrdiff_t aoc_marks_done(AocMarks marks, ptrdiff_t len) AOC_LINK(marks_done);

// Closes the gaps that the marked items leave, and returns their number. `*len` is the container's.
ptrdiff_t aoc_drop_marked(AocMarks marks, void *items, ptrdiff_t *len, size_t size)
    AOC_LINK(drop_marked);

#define aoc_vec_drop(self, marks) \
    aoc_require_vec(self);        \
    aoc_drop_marked(marks, self->items, &self->len, aoc_item_size(self))

#define aoc_vec_at(self, at) self->items + aoc_index(at, self->len, AOC_HERE)

#define aoc_vec_first(self) \
    aoc_nonempty(self->len, "an empty vector has no first item", AOC_HERE), self->items

#define aoc_vec_last(self) \
    self->items + (aoc_nonempty(self->len, "an empty vector has no last item", AOC_HERE) - 1)

#define aoc_vec_pop(self)                                          \
    aoc_require_vec(self);                                         \
    aoc_nonempty(self->len, "pop from an empty vector", AOC_HERE); \
    aoc_droppable(self->items[--self->len])

#define aoc_vec_insert(self, at, item, vec, index, ...)                           \
    AOC_BLOCK(ptrdiff_t at = aoc_integer(index); aoc_evaluate(item, __VA_ARGS__); \
              aoc_bind(self, vec); aoc_convert(item, *self->items);               \
              self->items = aoc_vec_open_gap(aoc_vec_fields(self), at, AOC_HERE); \
              (void)(self->items[at] = item);)

#define aoc_vec_remove(self, at)                                               \
    aoc_require_vec(self);                                                     \
    __auto_type aoc_removed = self->items[aoc_index(at, self->len, AOC_HERE)]; \
    aoc_vec_close_gap(aoc_vec_fields(self), at);                               \
    aoc_droppable(aoc_removed)

#define aoc_vec_append(self, from, amount, vec, source, count)                              \
    AOC_BLOCK(aoc_evaluate(from, source); AOC_REQUIRE(                                      \
                  !aoc_is_struct(AOC_JOIN(from, _given)),                                   \
                  "vec_append() takes an array and a count, as in other.items, other.len"); \
              ptrdiff_t amount = aoc_integer(count); aoc_bind(self, vec);                   \
              aoc_convert(from, (const __typeof__(*self->items) *)0);                       \
              (void)(self->items = aoc_vec_extend(aoc_vec_fields(self), from, amount, AOC_HERE));)

#define aoc_vec_set_len(self, length) \
    (void)(self->items = aoc_vec_resize(aoc_vec_fields(self), length, AOC_HERE))

#define aoc_vec_reverse_from(self, from) \
    aoc_require_vec(self);               \
    aoc_vec_reverse(self->items, self->len, from, aoc_item_size(self), AOC_HERE)

#define aoc_vec_copy(self)                                                                      \
    AOC_TYPE(*self) aoc_copy = *self;                                                           \
    aoc_copy.items =                                                                            \
        aoc_copy_items(self->items, self->len, aoc_item_size(self), __alignof__(*self->items)); \
    aoc_copy.cap = self->len;                                                                   \
    aoc_copy

#define aoc_vec_key(self)                                                                         \
    Str aoc_bytes = {(const char *)self->items, self->len * (ptrdiff_t)aoc_item_size(self)};      \
    if (aoc_has_type(*self->items, Str))                                                          \
        aoc_warn(AOC_HERE, "vec_key() compares a Str by its address: join the texts instead");    \
    for (ptrdiff_t aoc_at = 0; !aoc_is_integer(*self->items) && aoc_at < self->len; aoc_at++) {   \
        __typeof__(*self->items) aoc_item;                                                        \
        memcpy((void *)&aoc_item, self->items + aoc_at, sizeof aoc_item);                         \
        aoc_clear_padding(aoc_item);                                                              \
        aoc_bytes = aoc_vec_key_with(aoc_bytes, self->items, aoc_at, &aoc_item, sizeof aoc_item); \
    }                                                                                             \
    aoc_bytes

// `key` with `item` in place of the one at `index`. If that changes it, it stops being a view.
AOC_CORE Str aoc_vec_key_with(Str key, const void *items, ptrdiff_t index, const void *item,
                              size_t size) {
    if (memcmp(key.data + (size_t)index * size, item, size) == 0) return key;
    if (key.data == items) key.data = aoc_arena_copy(items, key.len, 1, 16);
    memcpy((char *)key.data + (size_t)index * size, item, size);
    return key;
}

void *aoc_vec_extend(AocVec vec, const void *source, ptrdiff_t count, AocCaller caller)
    AOC_LINK(vec_extend);
void *aoc_vec_open_gap(AocVec vec, ptrdiff_t index, AocCaller caller) AOC_LINK(vec_open_gap);
void aoc_vec_close_gap(AocVec vec, ptrdiff_t index) AOC_LINK(vec_close_gap);
void *aoc_vec_resize(AocVec vec, ptrdiff_t len, AocCaller caller) AOC_LINK(vec_resize);
void aoc_vec_reverse(void *items, ptrdiff_t len, ptrdiff_t from, size_t size, AocCaller caller)
    AOC_LINK(vec_reverse);
