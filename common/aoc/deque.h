// A queue of any type that is open at both ends, empty when zeroed:
//
//     Deque(Point) todo = {0};
//     deque_push_back(&todo, start);
//     while (todo.len > 0) visit(deque_pop_front(&todo));
//
// The macros take a pointer to the deque and may evaluate that argument, but no other, more than
// once.
#pragma once

#include "arena.h"
#include "fail.h"

// `ring` holds `len` items from `head` on, wrapping at `cap`, which is a power of two.
#define Deque(type)               \
    struct {                      \
        type *ring;               \
        ptrdiff_t len, cap, head; \
    }

// Add an item. This may move the items.
#define deque_push_back(deque, ...) aoc_deque_push(deque, (deque)->len, __VA_ARGS__)
#define deque_push_front(deque, ...)                              \
    do {                                                          \
        aoc_deque_push(deque, -1, __VA_ARGS__);                   \
        (deque)->head = ((deque)->head - 1) & ((deque)->cap - 1); \
    } while (0)

// Remove and return an item.
#define deque_pop_front(deque) \
    ((deque)->ring[aoc_deque_advance(&(deque)->head, &(deque)->len, (deque)->cap, AOC_HERE)])
#define deque_pop_back(deque) aoc_deque_slot(deque, aoc_deque_shorten(&(deque)->len, AOC_HERE))

// The item at an index from the front, and those at the ends. All are checked, and can be assigned
// to.
#define deque_at(deque, index) aoc_deque_slot(deque, aoc_index(index, (deque)->len, AOC_HERE))
#define deque_first(deque) deque_at(deque, 0)
#define deque_last(deque) deque_at(deque, (deque)->len - 1)

// Runs a statement with `item` pointing at each item from the front. It must not push or pop.
#define deque_each(item, deque)                                                                  \
    for (__typeof__(*(deque)->ring) *item = (deque)->len > 0 ? &deque_first(deque) : NULL; item; \
         item = item == &deque_last(deque)                                                       \
                    ? NULL                                                                       \
                    : (deque)->ring + ((item - (deque)->ring + 1) & ((deque)->cap - 1)))

// What the macros above expand to.

#define aoc_deque_slot(deque, index) ((deque)->ring[((deque)->head + (index)) & ((deque)->cap - 1)])

#define aoc_deque_push(deque, index, ...)                                                        \
    do {                                                                                         \
        __typeof__(*(deque)->ring) aoc_queued = (__VA_ARGS__);                                   \
        if ((deque)->len == (deque)->cap) {                                                      \
            ptrdiff_t aoc_room = (deque)->cap ? 2 * (deque)->cap : 8;                            \
            (deque)->ring = aoc_deque_grow((deque)->ring, (deque)->head, (deque)->cap, aoc_room, \
                                           sizeof aoc_queued, __alignof__(aoc_queued));          \
            (deque)->cap = aoc_room;                                                             \
        }                                                                                        \
        aoc_deque_slot(deque, index) = aoc_queued;                                               \
        (deque)->len++;                                                                          \
    } while (0)

static inline ptrdiff_t aoc_deque_shorten(ptrdiff_t *len, AocCaller caller) {
    return *len = aoc_nonempty(*len, "pop from an empty deque", caller) - 1;
}

static inline ptrdiff_t aoc_deque_advance(ptrdiff_t *head, ptrdiff_t *len, ptrdiff_t cap,
                                          AocCaller caller) {
    ptrdiff_t first = *head;
    aoc_deque_shorten(len, caller);
    *head = (first + 1) & (cap - 1);
    return first;
}

__attribute__((returns_nonnull)) void *aoc_deque_grow(void *ring, ptrdiff_t head, ptrdiff_t cap,
                                                      ptrdiff_t new_cap, size_t size, size_t align)
    AOC_LINK(deque_grow);
