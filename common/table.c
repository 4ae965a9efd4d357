#include "aoc/table.h"

uint64_t aoc_hash_text(Str text) {
    // The bytes after the whole words are read in two pieces that may overlap, or as three bytes.
    uint64_t hash = aoc_hash_mix(0x243F6A8885A308D3U, (uint64_t)text.len), word = 0;
    for (; text.len > 8; text = (Str){text.data + 8, text.len - 8}) {
        memcpy(&word, text.data, 8);
        hash = aoc_hash_mix(hash, word);
    }
    if (text.len >= 4) {
        uint32_t first, last;
        memcpy(&first, text.data, 4);
        memcpy(&last, text.data + text.len - 4, 4);
        word = (uint64_t)last << 32 | first;
    } else if (text.len > 0) {
        const uint8_t *bytes = (const uint8_t *)text.data;
        word = (uint64_t)(bytes[0] | bytes[text.len / 2] << 8 | bytes[text.len - 1] << 16);
    }
    return aoc_hash_mix(aoc_hash_mix(hash, word), 0);
}

static size_t bucket_count(const AocTable *table) { return table->buckets ? table->mask + 1 : 0; }

// The items and the buckets share one block, which can often grow in place.
static size_t items_bytes(size_t buckets, size_t size) {
    return (buckets * AOC_BUCKET_LOAD * size + sizeof(AocBucket) - 1) & -sizeof(AocBucket);
}

static ptrdiff_t block_bytes(size_t buckets, size_t size) {
    return (ptrdiff_t)(items_bytes(buckets, size) + buckets * sizeof(AocBucket));
}

static size_t block_align(size_t align) {
    return align > _Alignof(AocBucket) ? align : _Alignof(AocBucket);
}

AOC_INLINE uint64_t hash_at(const AocTable *table, AocShape shape, ptrdiff_t index) {
    return aoc_key_hash(shape, aoc_table_item(table, shape, index));
}

static void unplace(const AocTable *table, uint64_t hash, ptrdiff_t index) {
    for (size_t tried = 0;; tried++) {
        AocBucket *bucket = aoc_table_bucket(table, hash, tried);
        for (unsigned slots = aoc_bucket_match(bucket, aoc_hash_tag(hash)); slots;
             slots &= slots - 1)
            if (bucket->indices[__builtin_ctz(slots)] == index) {
                bucket->tags[__builtin_ctz(slots)] = 0;
                return;
            }
        if (bucket->passed-- == 0)
            aoc_fail((AocFailure){.kind = AOC_MISUSED},
                     "a key was changed or moved inside its map or set");
    }
}

// Each bucket is fetched some items before it is needed.
AOC_INLINE void place_all(AocTable table, AocShape shape) {
    enum { AHEAD = 16 };
    uint64_t hashes[AHEAD];
    for (ptrdiff_t i = 0; i < table.len + AHEAD; i++) {
        uint64_t *hash = &hashes[(size_t)i % AHEAD];
        if (i >= AHEAD) aoc_table_place(&table, *hash, i - AHEAD);
        if (i >= table.len) continue;
        *hash = hash_at(&table, shape, i);
        __builtin_prefetch(aoc_table_bucket(&table, *hash, 0));
    }
}

void aoc_table_relist(AocTable table, AocShape shape) {
    if (!table.buckets) return;
    memset(table.buckets, 0, bucket_count(&table) * sizeof(AocBucket));
    // The usual sizes of key get a loop of their own, in which hashing is a few instructions.
    switch (shape.kind == AOC_KEY_BYTES ? shape.key_size : 0) {
    case 4: place_all(table, (AocShape){AOC_KEY_BYTES, 4, shape.size}); break;
    case 8: place_all(table, (AocShape){AOC_KEY_BYTES, 8, shape.size}); break;
    case 12: place_all(table, (AocShape){AOC_KEY_BYTES, 12, shape.size}); break;
    case 16: place_all(table, (AocShape){AOC_KEY_BYTES, 16, shape.size}); break;
    default: place_all(table, shape);
    }
}

AocTable aoc_table_grow(AocTable table, AocShape shape) {
    if (table.len > INT32_MAX)
        aoc_fail((AocFailure){.kind = AOC_EXHAUSTED}, "a map or set is full at %td items",
                 table.len);
    size_t old = bucket_count(&table), count = old ? 2 * old : 1;
    char *block = arena_grow(table.items, block_bytes(old, shape.size),
                             block_bytes(count, shape.size), 1, block_align(shape.align));
    table =
        (AocTable){block, table.len, count - 1, (void *)(block + items_bytes(count, shape.size))};
    aoc_table_relist(table, shape);
    return table;
}

void aoc_table_vacate(AocTable *table, AocShape shape, ptrdiff_t index) {
    unplace(table, hash_at(table, shape, index), index);
    ptrdiff_t last = --table->len;
    if (index == last) return;
    uint64_t hash = hash_at(table, shape, last);
    unplace(table, hash, last);
    aoc_table_place(table, hash, index);
    memcpy(aoc_table_item(table, shape, index), aoc_table_item(table, shape, last), shape.size);
}

void aoc_table_clear(AocTable *table) {
    // A table that was once large starts afresh, or each later clearing would cost as much.
    if (table->mask > 128 && (size_t)table->len < table->mask / 8) *table = (AocTable){0};
    if (table->len > 0) memset(table->buckets, 0, bucket_count(table) * sizeof(AocBucket));
    table->len = 0;
}

AocTable aoc_table_copy(AocTable table, size_t size, size_t align) {
    if (table.len == 0) return (AocTable){0};
    size_t count = bucket_count(&table);
    char *block = aoc_arena_copy(table.items, block_bytes(count, size), 1, block_align(align));
    return (AocTable){block, table.len, table.mask, (void *)(block + items_bytes(count, size))};
}
