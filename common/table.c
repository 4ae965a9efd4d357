// Finds keys in a table's buckets, and keeps its index up to date as items come and go.
#include "hash.h"
#include "table_parts.h"

AOC_INLINE bool is_short(AocKeyForm form) { return form <= AOC_WORD_FORM; }

AOC_INLINE const char *bytes_of(AocKey key) {
    return (const char *)(uintptr_t)key.low; // NOLINT(performance-no-int-to-ptr)
}

// aoc_key_of() for an item, with no branch on the size of a short key. It may read past the item.
AOC_INLINE AocKey key_at(const AocTable *table, AocShape shape, AocKeyForm form, ptrdiff_t index) {
    static const char masks[32] =
        "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";
    const char *item = aoc_table_item(table, shape, index);
    if (form == AOC_WORD_FORM) return (AocKey){aoc_key_word(item, 8), 0};
    if (form == AOC_LONG_FORM) return (AocKey){(uintptr_t)item, shape.key_size};
    if (form != AOC_SHORT_FORM) {
        AocStr text = form == AOC_STR_FORM ? *(const AocStr *)item : aoc_key_text(shape, item);
        return (AocKey){(uintptr_t)text.data, (uint64_t)text.len};
    }
    const char *mask = masks + 16 - shape.key_size;
    return (AocKey){aoc_key_word(item, 8) & aoc_key_word(mask, 8),
                    aoc_key_word(item + 8, 8) & aoc_key_word(mask + 8, 8)};
}

AOC_INLINE bool same_key(AocKeyForm form, AocKey a, AocKey b) {
    if (a.high != b.high) return false;
    return is_short(form) ? a.low == b.low : bytes_eq(bytes_of(a), bytes_of(b), b.high);
}

// A short key's first byte is added rather than mixed in. So a run of integers, or a row of points,
// gets a run of buckets, which the processor fetches ahead; and no run puts two keys in one bucket.
AOC_INLINE uint64_t hash_of(AocKeyForm form, AocKey key) {
    if (!is_short(form)) return bytes_hash(bytes_of(key), key.high);
    uint64_t first = key.low & 0xFF;
    return hash_finish(aoc_hash_mix(key.low - first, key.high)) + first * 0x0100000000000001U;
}

AOC_INLINE uint8_t tag_of(uint64_t hash) { return hash >> 56 ? (uint8_t)(hash >> 56) : 1; }

// The bucket to try after some others. The stride is odd, so it reaches all, and it leaves a run.
AOC_INLINE Bucket *bucket_for(const AocTable *table, uint64_t hash, size_t tried) {
    return &table->buckets[(hash + tried * 0x9E3779B1U) & (table_bucket_count(table) - 1)];
}

// A bit for each slot that has `tag`.
AOC_INLINE unsigned slots_with(const Bucket *bucket, uint8_t tag) {
    typedef signed char Bytes __attribute__((vector_size(16), may_alias));
    Bytes same = (Bytes)(*(const Bytes *)bucket == (signed char)tag);
#ifdef __SSE2__
    typedef char Chars __attribute__((vector_size(16)));
    return (unsigned)__builtin_ia32_pmovmskb128((Chars)same) & 0xFFF;
#else
    // Each slot keeps a bit of its own, and a product adds eight bytes up in the top one.
    typedef uint64_t Halves __attribute__((vector_size(16)));
    Halves bits = (Halves)(same & (Bytes){1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8});
    return (unsigned)(bits[0] * 0x0101010101010101U >> 56 |
                      bits[1] * 0x0101010101010101U >> 56 << 8);
#endif
}

// Lists the index of an item whose key has `hash` in the first bucket with a free slot.
AOC_INLINE void place(AocTable *table, uint64_t hash, ptrdiff_t index) {
    table->room--;
    for (size_t tried = 0;; tried++) {
        Bucket *bucket = bucket_for(table, hash, tried);
        unsigned vacant = slots_with(bucket, 0);
        if (__builtin_expect(vacant != 0, 1)) {
            bucket->indices[__builtin_ctz(vacant)] = (uint32_t)index;
            bucket->tags[__builtin_ctz(vacant)] = tag_of(hash);
            return;
        }
        bucket->passed++;
    }
}

static uint64_t any_hash(AocShape shape, AocKey key) { return hash_of(aoc_key_form(shape), key); }

static AocKey any_key_at(const AocTable *table, AocShape shape, ptrdiff_t index) {
    return key_at(table, shape, aoc_key_form(shape), index);
}

// The cell for a key, or NULL.
static uint32_t *cell_of(const AocTable *table, AocShape shape, AocKey key) {
    uint32_t words[] = {(uint32_t)key.low, (uint32_t)(key.low >> 32), (uint32_t)key.high,
                        (uint32_t)(key.high >> 32)};
    _Alignas(uint32_t) char bytes[sizeof words];
    memcpy(bytes, words, sizeof words);
    return aoc_key_cell(table->box, shape, is_short(aoc_key_form(shape)) ? bytes : bytes_of(key));
}

static void list(AocTable *table, AocShape shape, AocKey key, ptrdiff_t index) {
    uint32_t *cell = cell_of(table, shape, key);
    if (cell)
        *cell = (uint32_t)index + 1;
    else
        place(table, any_hash(shape, key), index);
}

__attribute__((noinline)) static ptrdiff_t seek_anywhere(const AocTable *table, AocShape shape,
                                                         uint64_t low, uint64_t high) {
    AocKey key = {low, high};
    uint64_t hash = any_hash(shape, key);
    for (size_t tried = 0; table->buckets && tried < table_bucket_count(table); tried++) {
        const Bucket *bucket = bucket_for(table, hash, tried);
        for (unsigned slots = slots_with(bucket, tag_of(hash)); slots; slots &= slots - 1) {
            uint32_t index = bucket->indices[__builtin_ctz(slots)];
            if (same_key(aoc_key_form(shape), any_key_at(table, shape, index), key)) return index;
        }
        if (!bucket->passed) break;
    }
    return -1;
}

__attribute__((noinline)) static ptrdiff_t
claim_anywhere(AocTable *table, AocShape shape, uint64_t low, uint64_t high, AocCaller caller) {
    ptrdiff_t index = seek_anywhere(table, shape, low, high);
    if (index >= 0) return index;
    if (table->len == table->cap || table->room == 0) table_grow(table, shape, caller);
    list(table, shape, (AocKey){low, high}, table->len);
    return table->len;
}

enum { ABSENT = -1, UNSURE = -2 };

// The first matching tag of the first bucket nearly always settles whether a key is there.
AOC_INLINE ptrdiff_t glance(const AocTable *table, AocShape shape, AocKeyForm form, AocKey key,
                            uint64_t hash) {
    if (!table->buckets) return UNSURE;
    const Bucket *bucket = bucket_for(table, hash, 0);
    unsigned slots = slots_with(bucket, tag_of(hash));
    if (!slots) return bucket->passed ? UNSURE : ABSENT;
    ptrdiff_t index = bucket->indices[__builtin_ctz(slots)];
    if (__builtin_expect(same_key(form, key_at(table, shape, form, index), key), 1)) return index;
    return UNSURE;
}

AOC_INLINE ptrdiff_t seek(const AocTable *table, AocShape shape, AocKeyForm form, AocKey key) {
    ptrdiff_t index = glance(table, shape, form, key, hash_of(form, key));
    return index == UNSURE ? seek_anywhere(table, shape, key.low, key.high) : index;
}

AOC_INLINE ptrdiff_t claim(AocTable *table, AocShape shape, AocKeyForm form, AocKey key,
                           AocCaller caller) {
    uint64_t hash = hash_of(form, key);
    ptrdiff_t index = glance(table, shape, form, key, hash);
    if (index >= 0) return index;
    if (index == UNSURE || table->len == table->cap || table->room == 0)
        return claim_anywhere(table, shape, key.low, key.high, caller);
    if (is_short(form)) { // a search that spreads over a grid needs these next
        __builtin_prefetch(bucket_for(table, hash - 1, 0));
        __builtin_prefetch(bucket_for(table, hash + 1, 0));
    }
    place(table, hash, table->len);
    return table->len;
}

#define DEFINE_LOOKUPS(name, form)                                                                 \
    static ptrdiff_t seek_##name(const AocTable *table, AocShape shape, uint64_t low,              \
                                 uint64_t high) {                                                  \
        return seek(table, shape, form, (AocKey){low, form == AOC_WORD_FORM ? 0 : high});          \
    }                                                                                              \
    static ptrdiff_t claim_##name(AocTable *table, AocShape shape, uint64_t low, uint64_t high,    \
                                  AocCaller caller) {                                              \
        return claim(table, shape, form, (AocKey){low, form == AOC_WORD_FORM ? 0 : high}, caller); \
    }

DEFINE_LOOKUPS(short, AOC_SHORT_FORM)
DEFINE_LOOKUPS(word, AOC_WORD_FORM)
DEFINE_LOOKUPS(long, AOC_LONG_FORM)
DEFINE_LOOKUPS(str, AOC_STR_FORM)

const struct AocLookups aoc_table_lookups[] = {
    [AOC_SHORT_FORM] = {seek_short, claim_short},
    [AOC_WORD_FORM] = {seek_word, claim_word},
    [AOC_STR_FORM] = {seek_str, claim_str},
    [AOC_C_STRING_FORM] = {seek_anywhere, claim_anywhere},
    [AOC_LONG_FORM] = {seek_long, claim_long},
};

// While empty buckets are being filled, `passed` counts every item that comes to one, and so tells
// its next free slot. Reading the tags would stall on the one that has just been written.
AOC_INLINE void place_in_order(const AocTable *table, uint64_t hash, ptrdiff_t index) {
    for (size_t tried = 0;; tried++) {
        Bucket *bucket = bucket_for(table, hash, tried);
        uint32_t slot = bucket->passed++;
        if (__builtin_expect(slot >= BUCKET_SLOTS, 0)) continue;
        bucket->indices[slot] = (uint32_t)index;
        bucket->tags[slot] = tag_of(hash);
        return;
    }
}

// The buckets of a batch are fetched while its keys are hashed.
void table_fill_buckets(AocTable table, AocShape shape) {
    enum { BATCH = 64 };
    bool are_short = is_short(aoc_key_form(shape));
    for (ptrdiff_t from = 0; from < table.len; from += BATCH) {
        uint64_t hashes[BATCH];
        ptrdiff_t count = table.len - from < BATCH ? table.len - from : BATCH;
        for (ptrdiff_t i = 0; i < count; i++) {
            hashes[i] =
                are_short ? hash_of(AOC_SHORT_FORM, key_at(&table, shape, AOC_SHORT_FORM, from + i))
                          : any_hash(shape, any_key_at(&table, shape, from + i));
            __builtin_prefetch(bucket_for(&table, hashes[i], 0));
        }
        for (ptrdiff_t i = 0; i < count; i++) place_in_order(&table, hashes[i], from + i);
    }
    for (Bucket *at = table.buckets; at < table.buckets + table_bucket_count(&table); at++)
        at->passed = at->passed > BUCKET_SLOTS ? at->passed - BUCKET_SLOTS : 0;
}

// Takes the item at `index` off the index, and returns its key.
static AocKey unlist(AocTable *table, AocShape shape, ptrdiff_t index, AocCaller caller) {
    AocKey key = any_key_at(table, shape, index);
    uint32_t *cell = cell_of(table, shape, key);
    if (cell && *cell == index + 1) {
        *cell = 0;
        return key;
    }
    uint64_t hash = any_hash(shape, key);
    for (size_t tried = 0; !cell; tried++) {
        Bucket *bucket = bucket_for(table, hash, tried);
        for (unsigned slots = slots_with(bucket, tag_of(hash)); slots; slots &= slots - 1)
            if (bucket->indices[__builtin_ctz(slots)] == index) {
                bucket->tags[__builtin_ctz(slots)] = 0;
                table->room++;
                return key;
            }
        if (bucket->passed-- == 0) break;
    }
    aoc_misuse(caller, "a key was changed or moved inside its map or set");
}

bool aoc_table_remove(AocTable *table, AocShape shape, ptrdiff_t index, AocCaller caller) {
    if (index < 0) return false;
    aoc_note_shift(table->items, index, caller);
    table_forget_length(table->items);
    unlist(table, shape, index, caller);
    ptrdiff_t last = --table->len;
    if (index == last) return true;
    list(table, shape, unlist(table, shape, last, caller), index);
    memcpy(aoc_table_item(table, shape, index), aoc_table_item(table, shape, last), shape.size);
    return true;
}

AocTable aoc_table_relist(AocTable table, AocShape shape) {
    if (table.len > 0) table_empty_index(&table);
    for (ptrdiff_t i = 0; i < table.len; i++) {
        AocKey key = any_key_at(&table, shape, i);
        if (table.room == 0 && !cell_of(&table, shape, key)) { // changed keys have left the box
            table.box = NULL;
            table_grow(&table, shape, (AocCaller){0});
            break;
        }
        list(&table, shape, key, i);
    }
    return table;
}
