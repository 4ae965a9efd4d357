// Private to the toolkit: memory for the time of one query. It is not from the arena, where the
// query's result or another thread's blocks would follow it and keep it from being given back.
#pragma once

#include "aoc/arena.h"

// Declares `name` as `count` zeroed objects of `Type`, which end with the block.
#define SCRATCH(Type, name, count) \
    __attribute__((cleanup(scratch_end))) Type *name = aoc_scratch_new(count, sizeof(Type))

// Gives an empty Vec or Heap room for all the `count` items that it will ever hold.
#define SCRATCH_ITEMS(vec, count) scratch_items(AOC_FRESH, vec, count)
#define scratch_items(name, vec, count)                   \
    (vec)->cap = (count);                                 \
    SCRATCH(__typeof__(*(vec)->items), name, (vec)->cap); \
    (vec)->items = name

static inline void scratch_end(void *variable) { aoc_scratch_free(*(void **)variable); }
