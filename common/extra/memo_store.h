// Private to the memo's sources: how the contents of arguments get their numbers.
#pragma once

#include "aoc/memo.h"
#include "aoc/set.h"

// Contents as bytes. New ones are written over the old, which tells whether they have changed.
typedef struct {
    char *data;
    size_t len, cap;
    size_t old_len;
    bool changed;
} Bytes;

// What a memo knows of one parameter.
typedef struct {
    Bytes contents;    // of the previous argument
    int number;        // theirs, or 0
    Bytes behind;      // memory that the contents were read from, or that they leave out
    int behind_number; // of the contents when `behind` was read
    int64_t debt;      // the bytes read for `behind`, less some for each call
    const void *items; // of the previous vector
    size_t reread;     // the bytes of contents that had not changed
} Parameter;

typedef struct AocMemoStore {
    Set(Str) numbered;
    Parameter parameters[16];
} Store;

void bytes_add(AocMemo *memo, Bytes *bytes, const void *data, size_t len) AOC_LINK(memo_bytes_add);

// Adds a struct with the items of the containers in it, and says whether there were any. With
// `items`, which then remembers a vector's address, addresses are left out where that is safe.
bool bytes_add_struct(AocMemo *memo, Bytes *bytes, const char *at, size_t size, const void **items)
    AOC_LINK(memo_bytes_add_struct);

// Whether a struct is a container, and nothing more.
bool is_container(const void *at, size_t size) AOC_LINK(memo_is_container);
