// Private to the toolkit: a label before a block of the arena says what the block holds. C cannot
// tell a Vec(int) from any other struct of three words, but the label of its items can.
#pragma once

#include "aoc/arena.h"

typedef enum { LABEL_NONE, LABEL_ARRAY, LABEL_VEC, LABEL_RING, LABEL_TABLE } LabelKind;

typedef struct __attribute__((packed, may_alias)) {
    uint32_t kind : 4, size : 28; // a LabelKind, and the size of an item
    uint32_t count;               // of the items that the block has room for
    uint32_t spare;               // room for more items before the label
    uint32_t check;               // a hash of the other fields and the block's address
} Label;

static inline Label label_new(LabelKind kind, ptrdiff_t count, size_t size) {
    return (Label){kind & 15, size & 0xFFFFFFF, (uint32_t)count};
}

// The label of the block that starts at any address, or a zeroed one if none does.
Label label_of(const void *address) AOC_LINK(label_of);

// The bytes before `block` must be the caller's.
void label_write(void *block, Label label) AOC_LINK(label_write);

// Replaces the label of a block, if it has one.
void label_replace(void *block, Label label) AOC_LINK(label_replace);

// arena_alloc_raw() with the label of an array, which arena_alloc() and arena_copy() also give.
void *arena_array_raw(ptrdiff_t count, size_t size, size_t align) AOC_LINK(arena_array_raw);

// Lengthens a block (or NULL) as arena_grow() does, but gives it `label` and logs nothing.
void *arena_lengthen(void *block, ptrdiff_t old_count, ptrdiff_t new_count, size_t size,
                     size_t align, Label label) AOC_LINK(arena_lengthen);
