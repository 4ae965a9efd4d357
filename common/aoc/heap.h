// A queue of any type from which the lowest priority leaves first. Empty when zeroed:
//
//     Heap(Point) todo = {0};
//     heap_push(&todo, 12, (Point){3, 4});
//     int64_t soonest = heap_priority(&todo);
//     Point next = heap_pop(&todo);
//
// Ties leave in an order that is arbitrary, but the same on every run.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "vec.h"

// Heap(Type): a queue of `len` values, from which the one with the lowest priority leaves first.
#define Heap(...)          \
    Vec(struct {           \
        int64_t priority;  \
        __VA_ARGS__ value; \
    })

// heap_push(&heap, priority, value): adds a value with a priority, which is an integer.
#define heap_push(heap, rank, ...) \
    aoc_heap_push(AOC_FRESH, AOC_FRESH, AOC_FRESH, heap, rank, __VA_ARGS__)

// Removes and returns the value with the lowest priority.
#define heap_pop(heap) aoc_with(aoc_heap_pop, AOC_FRESH, heap)

// The value that heap_pop() would return, and its priority.
#define heap_first(heap) (aoc_reading(aoc_heap_top, AOC_FRESH, heap)->value)
#define heap_priority(heap) (+aoc_reading(aoc_heap_top, AOC_FRESH, heap)->priority)

// Empties a heap, and keeps its memory for the next items.
#define heap_clear(heap) vec_clear(heap)

// What the macros above expand to. Each item has four children, which halves the levels and so the
// cache misses, and starts with its priority.

#define aoc_heap_top(self) \
    aoc_nonempty(self->len, "an empty heap has no first item", AOC_HERE), self->items

#define aoc_heap_push(self, entry, item, heap, rank, ...)                                        \
    AOC_BLOCK(AOC_REQUIRE(sizeof #__VA_ARGS__ > 1, "write heap_push(&heap, priority, value)");   \
              int64_t AOC_JOIN(entry, _rank) = aoc_int64(rank); aoc_evaluate(item, __VA_ARGS__); \
              aoc_bind(self, heap); aoc_convert(item, self->items->value);                       \
              __typeof__(*self->items) entry = {AOC_JOIN(entry, _rank), item};                   \
              aoc_vec_push(self, entry);                                                         \
              aoc_heap_rise((char *)self->items, self->len - 1, &entry, sizeof entry);)

#define aoc_heap_pop(self)                                                \
    aoc_nonempty(self->len, "pop from an empty heap", AOC_HERE);          \
    __auto_type aoc_top = self->items->value;                             \
    aoc_heap_sink((char *)self->items, --self->len, aoc_item_size(self)); \
    aoc_droppable(aoc_top)

AOC_CORE int64_t aoc_heap_priority(const char *items, ptrdiff_t index, ptrdiff_t size) {
    int64_t priority;
    memcpy(&priority, items + index * size, sizeof priority);
    return priority;
}

// Puts `item` in the hole at `at`, or as far above it as it belongs.
AOC_CORE void aoc_heap_rise(char *items, ptrdiff_t at, const void *item, ptrdiff_t size) {
    int64_t priority = aoc_heap_priority(item, 0, size);
    for (; at > 0 && priority < aoc_heap_priority(items, (at - 1) >> 2, size); at = (at - 1) >> 2)
        memcpy(items + at * size, items + ((at - 1) >> 2) * size, (size_t)size);
    memcpy(items + at * size, item, (size_t)size);
}

// Moves the hole at the top down to a leaf, with no branch to mispredict, and fills it with the
// item just past the end.
AOC_CORE void aoc_heap_sink(char *items, ptrdiff_t len, ptrdiff_t size) {
    ptrdiff_t hole = 0;
    for (ptrdiff_t first = 1; first < len; first = 4 * hole + 1) {
        if (4 * first + 16 < len)
            for (int i = 1; i <= 16; i += 4) __builtin_prefetch(items + (4 * first + i) * size);
        ptrdiff_t best = first;
        int64_t lowest = aoc_heap_priority(items, first, size);
        for (ptrdiff_t child = first + 1; child < first + 4 && child < len; child++) {
            int64_t priority = aoc_heap_priority(items, child, size);
            best = priority < lowest ? child : best;
            lowest = priority < lowest ? priority : lowest;
        }
        memcpy(items + hole * size, items + best * size, (size_t)size);
        hole = best;
    }
    if (len > 0) aoc_heap_rise(items, hole, items + len * size, size);
}
