#include "aoc/deque.h"

#include <string.h>

#include "label.h"

void *aoc_deque_grow(void *ring, ptrdiff_t head, ptrdiff_t cap, ptrdiff_t new_cap, size_t size,
                     size_t align, AocCaller caller) {
    // Checked code is kept from growing in place, where a write to an item that is about to be
    // moved could not be told from a new item in its slot.
    if (caller.file && head > 0) arena_new(char, 1);
    char *longer = aoc_grow(ring, cap, new_cap, size, align, caller);
    label_replace(longer, label_new(LABEL_RING, new_cap, size));
    // The items that had wrapped round now follow the others.
    memcpy(longer + (size_t)cap * size, longer, (size_t)head * size);
    return longer;
}

void *aoc_deque_copy_ring(const void *ring, ptrdiff_t cap, size_t size, size_t align) {
    void *copy = aoc_copy_items(ring, cap, size, align);
    label_replace(copy, label_new(LABEL_RING, cap, size));
    return copy;
}
