// Private to the toolkit: what the sources of internal/table.h share.
#pragma once

#include "aoc/arena.h"
#include "aoc/base.h"
#include "aoc/internal/table.h"

enum { BUCKET_SLOTS = 12, BUCKET_LOAD = 8 };

// A bucket is one cache line, with the indices of up to twelve items and a byte of each one's hash.
// One comparison checks all twelve, and a bucket seldom overflows, so a lookup's branches are
// predictable and the cache misses of several can overlap.
typedef struct AocBucket {
    _Alignas(64) uint8_t tags[BUCKET_SLOTS]; // 0 in a free slot
    uint32_t passed;                         // how many items found the bucket full
    uint32_t indices[BUCKET_SLOTS];
} Bucket;

static inline size_t table_bucket_count(const AocTable *table) {
    return (size_t)1 << table->bucket_bits;
}

// Lists all the items in buckets that are empty.
void table_fill_buckets(AocTable table, AocShape shape) AOC_LINK(table_fill_buckets);

// Makes room for one more item, both among the items and in the buckets.
void table_grow(AocTable *table, AocShape shape, AocCaller caller) AOC_LINK(table_grow);

void table_empty_index(AocTable *table) AOC_LINK(table_empty_index);

// Whether any of the table's memory lies at `mark` or beyond.
bool table_reaches(const AocTable *table, size_t size, const char *mark) AOC_LINK(table_reaches);

// A box around all the table's keys and its present box, with space to grow; or one of volume 0, if
// too few of its cells would be used.
AocBounds key_box_plan(const AocTable *table, AocShape shape) AOC_LINK(key_box_plan);

// Enters every item in the table's box, which is empty and holds all their keys.
void key_box_fill(const AocTable *table, AocShape shape) AOC_LINK(key_box_fill);

// Tells aoc_table_check_new() that a block of items has become shorter, or is new.
void table_forget_length(const void *items) AOC_LINK(table_forget_length);

// Texts are copied into a block one after another. When it is full, a larger one takes its place.
typedef struct {
    char *block;
    size_t used, size;
    size_t written; // since the pile was last used from its start, in earlier blocks too
} TextPile;

typedef struct AocKeyTexts {
    AocShape shape; // the table's
    TextPile pile, resting;
} KeyTexts;
