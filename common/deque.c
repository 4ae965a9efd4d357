#include "aoc/deque.h"

#include <string.h>

void *aoc_deque_grow(void *ring, ptrdiff_t head, ptrdiff_t cap, ptrdiff_t new_cap, size_t size,
                     size_t align, AocCaller caller) {
    // Checked code is kept from growing in place, where a write to an item that is about to be
    // moved could not be told from a new item in its slot.
    if (caller.file && head > 0) arena_new(char, 1);
    char *longer = aoc_grow(ring, cap, new_cap, size, align, caller);
    // The items that had wrapped round now follow the others.
    memcpy(longer + (size_t)cap * size, longer, (size_t)head * size);
    return longer;
}
