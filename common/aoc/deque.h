// A queue of any type that is open at both ends, empty when zeroed:
//
//     Deque(Point) todo = {0};
//     deque_push_back(&todo, start);
//     while (todo.len > 0) visit(deque_pop_front(&todo));
#pragma once // IWYU pragma: private, include <aoc.h>

#include "vec.h"

// Deque(Type): a queue of `len` items that is open at both ends. They lie in `ring` from `head` on,
// wrapping at `cap`. It is a union so that debug() can tell it from a grid of the same size.
#define Deque(...)                    \
    union {                           \
        struct {                      \
            __VA_ARGS__ *ring;        \
            ptrdiff_t len, cap, head; \
        };                            \
    }

// deque_push_back(&deque, item) and deque_push_front(&deque, item) add an item at one end. This may
// move the items.
#define deque_push_back(deque, ...) aoc_deque_push(AOC_FRESH, AOC_FRESH, deque, false, __VA_ARGS__)
#define deque_push_front(deque, ...) aoc_deque_push(AOC_FRESH, AOC_FRESH, deque, true, __VA_ARGS__)

// Remove and return the item at one end of a deque that is not empty.
#define deque_pop_back(deque) aoc_with(aoc_deque_pop_back, AOC_FRESH, deque)
#define deque_pop_front(deque) aoc_with(aoc_deque_pop_front, AOC_FRESH, deque)

// The item at an index from the front, and those at the ends. All are checked, and can be assigned
// to.
#define deque_at(deque, index) (*aoc_reading_at(aoc_deque_at, AOC_FRESH, AOC_FRESH, deque, index))
#define deque_first(deque) (*aoc_reading(aoc_deque_first, AOC_FRESH, deque))
#define deque_last(deque) (*aoc_reading(aoc_deque_last, AOC_FRESH, deque))

// Empties a deque, and keeps its memory for the next items.
#define deque_clear(deque) aoc_with(aoc_deque_clear, AOC_FRESH, deque)

// A deque of the same type with its own copy of the items.
#define deque_copy(deque) aoc_reading(aoc_deque_copy, AOC_FRESH, deque)

// Runs a statement with `item` pointing at each item from the front. It must not push or pop at
// the front.
#define deque_each(item, deque) aoc_deque_each(AOC_FRESH, AOC_FRESH, AOC_FRESH, item, deque)

// What the macros above expand to. An argument called `self` is a variable.

#define aoc_deque_slot(self, index) (self->ring + ((self->head + (index)) & (self->cap - 1)))

#define aoc_deque_push(self, item, deque, front, ...)                                            \
    AOC_BLOCK(aoc_evaluate(item, __VA_ARGS__); aoc_bind(self, deque);                            \
              aoc_convert(item, *self->ring); if (__builtin_expect(self->len == self->cap, 0)) { \
                  ptrdiff_t aoc_room = self->cap ? 2 * self->cap : 8;                            \
                  self->ring = aoc_deque_grow(self->ring, self->head, self->cap, aoc_room,       \
                                              sizeof item, __alignof__(item), AOC_CHECKED_HERE); \
                  self->cap = aoc_room;                                                          \
              } if (front) self->head = (self->head - 1) & (self->cap - 1);                      \
              *aoc_deque_slot(self, front ? 0 : self->len) = item; (void)self->len++;)

#define aoc_deque_shorten(self) \
    self->len = aoc_nonempty(self->len, "pop from an empty deque", AOC_HERE) - 1

#define aoc_deque_pop_back(self) \
    aoc_deque_shorten(self);     \
    aoc_droppable(*aoc_deque_slot(self, self->len))

#define aoc_deque_pop_front(self)                  \
    aoc_deque_shorten(self);                       \
    ptrdiff_t aoc_head = self->head;               \
    self->head = (aoc_head + 1) & (self->cap - 1); \
    aoc_droppable(self->ring[aoc_head])

#define aoc_deque_clear(self) (void)(self->len = self->head = 0)

#define aoc_deque_at(self, at) aoc_deque_slot(self, aoc_index(at, self->len, AOC_HERE))

#define aoc_deque_len(self) \
    aoc_nonempty(self->len, "an empty deque has no first or last item", AOC_HERE)
#define aoc_deque_first(self) aoc_deque_len(self), self->ring + self->head
#define aoc_deque_last(self) aoc_deque_slot(self, aoc_deque_len(self) - 1)

#define aoc_deque_copy(self)                                                                      \
    AOC_TYPE(*self) aoc_copy = *self;                                                             \
    aoc_copy.ring =                                                                               \
        aoc_deque_copy_ring(self->ring, self->cap, sizeof *self->ring, __alignof__(*self->ring)); \
    aoc_copy

// clang-format off
#define aoc_deque_each(self, index, start, item, deque)                                            \
    aoc_loop_over_items(self, index, aoc_require_container, deque)                                 \
        for (ptrdiff_t start = self->head; index >= 0; index = -1)                                 \
            for (__typeof__(*self->ring) *item;                                                    \
                 index < self->len && (item = aoc_deque_slot(self, index), (void)item, AOC_GO_ON); \
                 aoc_deque_check_head(self->head, start, AOC_HERE), index++)
// clang-format on

AOC_CORE void aoc_deque_check_head(ptrdiff_t head, ptrdiff_t start, AocCaller caller) {
    if (head != start)
        aoc_warn(caller, "this loop pushes or pops at the front, so it skips or repeats items: "
                         "write while (queue.len > 0) instead");
}

__attribute__((returns_nonnull)) void *aoc_deque_grow(void *ring, ptrdiff_t head, ptrdiff_t cap,
                                                      ptrdiff_t new_cap, size_t size, size_t align,
                                                      AocCaller caller) AOC_LINK(deque_grow);
void *aoc_deque_copy_ring(const void *ring, ptrdiff_t cap, size_t size, size_t align)
    AOC_LINK(deque_copy_ring);
