// Private to the toolkit.
#pragma once

#include <string.h>

#include "aoc/base.h"

// Exchanges two items of an array whose type is not known.
static inline void swap_items(void *items, ptrdiff_t a, ptrdiff_t b, size_t size) {
    char *first = (char *)items + (size_t)a * size, *second = (char *)items + (size_t)b * size;
    for (size_t at = 0; at < size; at += 8) {
        char kept[8];
        size_t len = size - at < sizeof kept ? size - at : sizeof kept;
        memcpy(kept, first + at, len);
        memmove(first + at, second + at, len);
        memcpy(second + at, kept, len);
    }
}
