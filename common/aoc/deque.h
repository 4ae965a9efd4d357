// A queue of any type that is open at both ends, empty when zeroed:
//
//     Deque(Point) todo = {0};
//     deque_push_back(&todo, start);
//     while (todo.len > 0) visit(deque_pop_front(&todo));
#pragma once

#include "arena.h"
#include "fail.h"

// `ring` holds `len` items from `head` on, wrapping at `cap`, which is a power of two.
#define Deque(...)                \
    struct {                      \
        __VA_ARGS__ *ring;        \
        ptrdiff_t len, cap, head; \
    }

// Add an item. This may move the items.
#define deque_push_back(deque, ...) aoc_deque_push(deque, false, __VA_ARGS__)
#define deque_push_front(deque, ...) aoc_deque_push(deque, true, __VA_ARGS__)

// Remove and return an item.
#define deque_pop_back(deque) aoc_deque_pop(AOC_FRESH, deque, false)
#define deque_pop_front(deque) aoc_deque_pop(AOC_FRESH, deque, true)

// The item at an index from the front, and those at the ends. All are checked, and can be assigned
// to.
#define deque_at(deque, index) (*aoc_deque_at(AOC_FRESH, AOC_FRESH, deque, index))
#define deque_first(deque) (*aoc_deque_end(AOC_FRESH, deque, true))
#define deque_last(deque) (*aoc_deque_end(AOC_FRESH, deque, false))

// A deque of the same type with its own copy of the items.
#define deque_copy(deque) aoc_deque_copy(AOC_FRESH, deque)

// Runs a statement with `item` pointing at each item from the front. It must not push or pop.
#define deque_each(item, deque) aoc_deque_each(AOC_FRESH, AOC_FRESH, item, deque)

// What the macros above expand to. An argument called `self` is a variable.

#define aoc_deque_slot(self, index) (self->ring + ((self->head + (index)) & (self->cap - 1)))

#define aoc_deque_push(deque, front, ...)                                                  \
    do {                                                                                   \
        __typeof__(*(deque)->ring) aoc_queued = (__VA_ARGS__);                             \
        __auto_type aoc_deque = (deque);                                                   \
        if (aoc_deque->len == aoc_deque->cap) {                                            \
            ptrdiff_t aoc_room = aoc_deque->cap ? 2 * aoc_deque->cap : 8;                  \
            aoc_deque->ring =                                                              \
                aoc_deque_grow(aoc_deque->ring, aoc_deque->head, aoc_deque->cap, aoc_room, \
                               sizeof aoc_queued, __alignof__(aoc_queued));                \
            aoc_deque->cap = aoc_room;                                                     \
        }                                                                                  \
        if (front) aoc_deque->head = (aoc_deque->head - 1) & (aoc_deque->cap - 1);         \
        *aoc_deque_slot(aoc_deque, front ? 0 : aoc_deque->len) = aoc_queued;               \
        aoc_deque->len++;                                                                  \
    } while (0)

#define aoc_deque_pop(self, deque, front)                                                         \
    ({                                                                                            \
        __auto_type self = (deque);                                                               \
        self->len = aoc_nonempty(self->len, "pop from an empty deque", AOC_HERE) - 1;             \
        __auto_type aoc_slot = front ? self->ring + self->head : aoc_deque_slot(self, self->len); \
        if (front) self->head = (self->head + 1) & (self->cap - 1);                               \
        *aoc_slot;                                                                                \
    })

#define aoc_deque_at(self, at, deque, index)                      \
    ({                                                            \
        ptrdiff_t at = (index);                                   \
        __auto_type self = (deque);                               \
        aoc_deque_slot(self, aoc_index(at, self->len, AOC_HERE)); \
    })

#define aoc_deque_end(self, deque, front)                                              \
    ({                                                                                 \
        __auto_type self = (deque);                                                    \
        aoc_nonempty(self->len, "an empty deque has no first or last item", AOC_HERE); \
        aoc_deque_slot(self, front ? 0 : self->len - 1);                               \
    })

#define aoc_deque_copy(copy, deque)                  \
    ({                                               \
        __auto_type copy = *(deque);                 \
        copy.ring = arena_copy(copy.ring, copy.cap); \
        copy;                                        \
    })

#define aoc_deque_each(self, index, item, deque)                                                   \
    aoc_loop_over(self, index, deque) for (__typeof__(*self->ring) *item;                          \
                                           index < self->len &&                                    \
                                           (item = aoc_deque_slot(self, index), (void)item, true); \
                                           index++)

__attribute__((returns_nonnull)) void *aoc_deque_grow(void *ring, ptrdiff_t head, ptrdiff_t cap,
                                                      ptrdiff_t new_cap, size_t size, size_t align)
    AOC_LINK(deque_grow);
