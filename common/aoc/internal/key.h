// How the keys of table.h are accepted, hashed and compared.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "argument.h"
#include "hash.h"
#include "padding.h"
#include "stale.h"

typedef enum { AOC_KEY_BYTES, AOC_KEY_STR, AOC_KEY_C_STRING } AocKeyKind;

// What a table needs to know of its types. It is a constant wherever the table is inlined.
typedef struct {
    AocKeyKind kind;
    uint32_t key_size, size, align;
    uint32_t key_align;
} AocShape;

// clang-format off
#define aoc_key_kind(key) _Generic(key, AocStr: AOC_KEY_STR, char *: AOC_KEY_C_STRING, \
    const char *: AOC_KEY_C_STRING, default: AOC_KEY_BYTES)

// As keys these would be compared by the address of their contents. They have tags to be known by.
struct AocBitSet; struct AocGrid; struct AocInts; struct AocPoints; struct AocStrBuf;
struct AocStrs;
#define aoc_is_handle(key) _Generic(&key, struct AocBitSet *: 1, struct AocGrid *: 1, \
    struct AocInts *: 1, struct AocPoints *: 1, struct AocStrBuf *: 1, struct AocStrs *: 1, \
    default: 0)
// clang-format on

// Declares the variable `key` with the type of `model`, and makes the value into a key in it.
#define aoc_accept_key(key, model, ...)                                                     \
    aoc_accept(key, model, __VA_ARGS__);                                                    \
    AOC_REQUIRE(sizeof key <= AOC_MOST_KEY_BYTES,                                           \
                "a key has at most 256 bytes: make this one a Str");                        \
    AOC_REQUIRE(!aoc_is_handle(key),                                                        \
                "use Str keys, from grid_text(), vec_key(), bitset_key() or strbuf_str()"); \
    aoc_clear_padding(key)

// Warns if a key that is not among the `len` keys at `items` seems to hold a container, or a text
// that one of them has at another address. `*spent` counts the effort at one line, and
// becomes negative when that line has been checked enough.
void aoc_check_missing_key(const void *key, const void *items, ptrdiff_t len, AocShape shape,
                           _Atomic int *spent, AocCaller caller) AOC_LINK(check_missing_key);

AOC_CORE AocStr aoc_key_text(AocShape shape, const void *key) {
    return shape.kind == AOC_KEY_STR ? *(const AocStr *)key
                                     : aoc_text_of_chars(*(const char *const *)key);
}

AOC_CORE uint64_t aoc_key_hash(AocShape shape, const void *key) {
    return shape.kind == AOC_KEY_BYTES ? aoc_hash_bytes(key, shape.key_size)
                                       : aoc_hash_text(aoc_key_text(shape, key));
}

AOC_CORE bool aoc_key_eq(AocShape shape, const void *a, const void *b) {
    if (shape.kind != AOC_KEY_BYTES) {
        AocStr first = aoc_key_text(shape, a), second = aoc_key_text(shape, b);
        return first.len == second.len &&
               (first.len <= 0 || memcmp(first.data, second.data, (size_t)first.len) == 0);
    }
    if (shape.key_size == 8) return aoc_key_word(a, 8) == aoc_key_word(b, 8);
    return memcmp(a, b, shape.key_size) == 0;
}
