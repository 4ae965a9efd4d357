// Memory that one search after another uses again. The arena cannot be released while other threads
// solve other boards, so each thread keeps one block, and replaces it when it needs a larger one.
#pragma once

#include <aoc.h>

typedef struct {
    size_t allowance; // the budget, less the size of all blocks so far
    char *block;
    size_t size, used;
} Scratch;

// Objects start on cache lines, which aligns vectors and prevents false sharing between threads.
enum { SCRATCH_ALIGN = 64 };

// The most that scratch_reset() can give.
static inline size_t scratch_room(const Scratch *scratch) {
    return scratch->size > scratch->allowance ? scratch->size : scratch->allowance;
}

// Frees all objects, and makes room for `bytes`.
static inline void scratch_reset(Scratch *scratch, size_t bytes) {
    scratch->used = 0;
    if (bytes <= scratch->size) return;
    AOC_ASSERT(bytes <= scratch->allowance);
    size_t doubled = 2 * scratch->size;
    scratch->size = bytes < doubled && doubled <= scratch->allowance ? doubled : bytes;
    scratch->allowance -= scratch->size;
    scratch->block = arena_alloc_raw((ptrdiff_t)scratch->size, 1, SCRATCH_ALIGN);
}

// `count` objects of `type`, not zeroed. A Scratch without a block only counts, and gives NULL.
#define scratch_new(scratch, type, count) ((type *)scratch_take(scratch, count, sizeof(type)))

static inline void *scratch_take(Scratch *scratch, ptrdiff_t count, size_t size) {
    size_t start = scratch->used;
    scratch->used += ((size_t)count * size + SCRATCH_ALIGN - 1) / SCRATCH_ALIGN * SCRATCH_ALIGN;
    if (!scratch->block) return NULL;
    AOC_ASSERT(scratch->used <= scratch->size);
    return scratch->block + start;
}
