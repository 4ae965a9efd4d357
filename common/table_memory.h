// Private to the toolkit: what table.c, which keeps the index, shares with table_memory.c, which
// finds room for it.
#pragma once

#include "aoc/internal/table.h"
#include "aoc/vec.h"

static inline size_t table_bucket_count(const AocTable *table) {
    return table->buckets ? table->mask + 1 : 0;
}

size_t table_index_bytes(const AocTable *table) AOC_LINK(table_index_bytes);

// Gives the table a new index, with a box if `plan` has a volume.
void table_replace_index(AocTable *table, AocShape shape, AocBounds plan, AocCaller caller)
    AOC_LINK(table_replace_index);

// Lists all the items in buckets that are empty.
void table_fill_buckets(AocTable table, AocShape shape) AOC_LINK(table_fill_buckets);

// Tells aoc_table_check_sharing() that a block of items is new, or has become shorter.
void table_forget_length(const void *items) AOC_LINK(table_forget_length);
