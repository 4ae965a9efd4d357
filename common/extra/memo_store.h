// Private to the memo's sources: a hash table from bytes to entries. It is not a Map, because its
// entries must stay in place during a recursion, and clearing it must make their memory free again.
#pragma once

#include "aoc/memo.h"

enum { ENTRY_NEW, ENTRY_STARTED, ENTRY_KNOWN };

// `bytes` holds the key, and then room for a value.
typedef struct AocMemoEntry {
    size_t key_len : 62;
    size_t state : 2;
    char bytes[];
} Entry;

typedef struct {
    uint64_t hash;
    Entry *entry;
} Slot;

typedef struct Chunk {
    struct Chunk *next;
    size_t size, used;
} Chunk;

typedef struct {
    char *data;
    size_t len, cap;
} Bytes;

typedef struct AocMemoStore {
    Slot *slots;
    size_t slot_count, entry_count;
    Chunk *first, *current;
    Bytes key, piece;      // scratch
    const Entry *last[16]; // the long piece that each argument had in the previous call
    Bytes samples;         // some values of a struct argument, to check for strings in it
    _Atomic int check_effort;
} Store;

// Makes sure that the memo has a store.
void store_open(AocMemo *memo) AOC_LINK(memo_store_open);

// The entry for a key, which is added if it is missing.
Entry *store_enter(AocMemo *memo, Str key, size_t value_size) AOC_LINK(memo_store_enter);

void bytes_reserve(AocMemo *memo, Bytes *bytes, size_t more) AOC_LINK(memo_bytes_reserve);

static inline void bytes_add(AocMemo *memo, Bytes *bytes, const void *data, size_t len) {
    if (bytes->len + len > bytes->cap) bytes_reserve(memo, bytes, len);
    if (len > 0) memcpy(bytes->data + bytes->len, data, len);
    bytes->len += len;
}

static inline Str bytes_str(Bytes bytes) { return (Str){bytes.data, (ptrdiff_t)bytes.len}; }
