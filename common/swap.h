// Private to the toolkit.
#pragma once

#include "aoc/base.h"

// Exchanges two items of an array whose type is not known.
static inline void swap_items(void *items, ptrdiff_t a, ptrdiff_t b, size_t size) {
    char *first = (char *)items + (size_t)a * size, *second = (char *)items + (size_t)b * size;
    for (size_t i = 0; i < size; i++) {
        char kept = first[i];
        first[i] = second[i];
        second[i] = kept;
    }
}
