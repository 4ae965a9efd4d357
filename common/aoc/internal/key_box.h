// An index for keys that lie close together. A key is read as up to eight integer coordinates, and
// a box around the keys has a cell for every possible one, so a lookup needs no hash and no
// comparison.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "key.h"

enum { AOC_MOST_AXES = 8 };

typedef struct {
    uint32_t origin[AOC_MOST_AXES], extent[AOC_MOST_AXES], stride[AOC_MOST_AXES];
    uint32_t volume; // the number of cells
} AocBounds;

typedef struct {
    AocBounds bounds;
    uint32_t cells[]; // one more than the index of the item with that key, or 0
} AocKeyBox;

// The bytes in one coordinate. A 64-bit field is two coordinates, of which one seldom varies.
AOC_CORE size_t aoc_axis_size(AocShape shape) { return shape.key_align < 4 ? shape.key_align : 4; }

// How many coordinates a key has, or 0 if such keys never get a box.
AOC_CORE size_t aoc_axis_count(AocShape shape) {
    if (aoc_is_text_key(shape) || shape.key_align == 0) return 0;
    size_t count = shape.key_size >> aoc_axis_size(shape) / 2;
    return count <= AOC_MOST_AXES ? count : 0;
}

AOC_CORE int32_t aoc_coordinate(AocShape shape, const void *key, size_t axis) {
    typedef int32_t __attribute__((may_alias)) Whole;
    typedef int16_t __attribute__((may_alias)) Half;
    if (shape.key_align >= 4) return ((const Whole *)key)[axis];
    return shape.key_align == 2 ? ((const Half *)key)[axis] : ((const int8_t *)key)[axis];
}

// The cell for a key, or NULL if there is no box or the key is outside it.
AOC_CORE uint32_t *aoc_key_cell(AocKeyBox *box, AocShape shape, const void *key) {
    size_t axes = aoc_axis_count(shape);
    if (axes == 0 || !box) return NULL;
    // Through pointers, the bounds get no checks in a checked day.
    const uint32_t *origin = box->bounds.origin, *extent = box->bounds.extent;
    const uint32_t *stride = box->bounds.stride;
    uint32_t cell = 0, *cells = box->cells;
#pragma GCC unroll 8
    for (size_t axis = 0; axis < axes; axis++) {
        uint32_t offset = (uint32_t)aoc_coordinate(shape, key, axis) - origin[axis];
        if (__builtin_expect(offset >= extent[axis], 0)) return NULL;
        cell += offset * stride[axis];
    }
    return cells + cell;
}
