// How a macro hands any vector or set of Strs to a function. Days use nothing in here directly.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "str.h"

typedef struct {
    const Str *items;
    ptrdiff_t len;
} AocStrList;

// The container is given by pointer or, for a temporary, by value.
#define aoc_strs(strs) aoc_strs_as(AOC_FRESH, AOC_FRESH, strs)
#define aoc_strs_as(self, given, strs)                                                    \
    AOC_BLOCK(aoc_take_vector(self, given, strs);                                         \
              AOC_REQUIRE(aoc_has_type(*self->items, Str), "this takes a vector of Str"); \
              (AocStrList){self->items, self->len};)
