// How the keys of table.h are accepted, and how they are passed to the library.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "argument.h"
#include "hash.h"
#include "padding.h"
#include "stale.h"

typedef enum { AOC_KEY_NUMBER, AOC_KEY_STRUCT, AOC_KEY_STR, AOC_KEY_C_STRING } AocKeyKind;

// What a table needs to know of its types. It is a constant in a day, and fits one register.
typedef struct {
    uint32_t size; // of an item
    uint16_t key_size;
    uint8_t key_align, kind; // an AocKeyKind
} AocShape;

// `key` has the type of the keys, and is not evaluated.
#define aoc_shape_of(size, key) \
    ((AocShape){size, sizeof key, (uint8_t) __alignof__(key), aoc_key_kind(key)})

// clang-format off
#define aoc_key_kind(key) _Generic(key, AocStr: AOC_KEY_STR, char *: AOC_KEY_C_STRING, \
    const char *: AOC_KEY_C_STRING, default: aoc_is_struct(key))

// As keys these would be compared by the address of their contents. They have tags to be known by.
struct AocBitSet; struct AocGrid; struct AocInts; struct AocPoints; struct AocStrBuf;
struct AocStrs;
#define aoc_is_handle(key) _Generic(&key, struct AocBitSet *: 1, struct AocGrid *: 1, \
    struct AocInts *: 1, struct AocPoints *: 1, struct AocStrBuf *: 1, struct AocStrs *: 1, \
    default: 0)
// clang-format on

// aoc_convert() for a key.
#define aoc_convert_key(key, model)                                                         \
    aoc_convert(key, model);                                                                \
    AOC_REQUIRE(sizeof key <= AOC_MOST_KEY_BYTES,                                           \
                "a key has at most 256 bytes: make this one a Str");                        \
    AOC_REQUIRE(!aoc_is_handle(key),                                                        \
                "use Str keys, from grid_text(), vec_key(), bitset_key() or strbuf_str()"); \
    aoc_clear_padding(key)

// Whether two variables of one type are equal as keys. They stay as they are.
// clang-format off
#define aoc_equal(a, b) AOC_BLOCK(                                                                \
    AOC_TYPE(a) aoc_pair[] = {a, b};                                                              \
    AOC_REQUIRE(sizeof *aoc_pair <= AOC_MOST_KEY_BYTES, "only up to 256 bytes can be compared");  \
    AOC_REQUIRE(!aoc_is_handle(*aoc_pair), "to compare containers, give str_eq() their texts "    \
                "from grid_text(), vec_key(), bitset_key() or strbuf_str()");                     \
    for (int aoc_side = 0; aoc_side < 2; aoc_side++) aoc_clear_padding(aoc_pair[aoc_side]);       \
    aoc_pair_eq(aoc_shape_of(sizeof *aoc_pair, *aoc_pair), aoc_pair, AOC_CHECKED_HERE);)
// clang-format on

AOC_CORE bool aoc_is_text_key(AocShape shape) { return shape.kind >= AOC_KEY_STR; }

AOC_CORE AocStr aoc_key_text(AocShape shape, const void *key) {
    return shape.kind == AOC_KEY_STR ? *(const AocStr *)key
                                     : aoc_text_of_chars(*(const char *const *)key);
}

AOC_CORE bool aoc_key_eq(AocShape shape, const void *a, const void *b) {
    if (!aoc_is_text_key(shape)) return memcmp(a, b, shape.key_size) == 0;
    AocStr first = aoc_key_text(shape, a), second = aoc_key_text(shape, b);
    return first.len == second.len &&
           (first.len <= 0 || memcmp(first.data, second.data, (size_t)first.len) == 0);
}

// A key goes to the library in two registers, since the processor would stall on reading whole what
// the day has just written field by field. A short key is its own bytes, with zeros after them. A
// long one and a text are an address and a length.
typedef struct {
    uint64_t low, high;
} AocKey;

// The forms of texts have the numbers of their kinds. A word is a short key of eight bytes, such as
// a Point, which is common enough to have lookups of its own.
typedef enum {
    AOC_SHORT_FORM,
    AOC_WORD_FORM,
    AOC_STR_FORM,
    AOC_C_STRING_FORM,
    AOC_LONG_FORM
} AocKeyForm;

AOC_CORE AocKeyForm aoc_key_form(AocShape shape) {
    if (aoc_is_text_key(shape)) return (AocKeyForm)shape.kind;
    return shape.key_size > sizeof(AocKey) ? AOC_LONG_FORM : (AocKeyForm)(shape.key_size == 8);
}

AOC_CORE AocKey aoc_key_of(AocShape shape, const void *key) {
    if (!aoc_is_text_key(shape)) {
        if (shape.key_size > sizeof(AocKey)) return (AocKey){(uintptr_t)key, shape.key_size};
        struct {
            uint32_t a, b, c, d;
        } words = {0, 0, 0, 0};
        memcpy(&words, key, shape.key_size);
        return (AocKey){(uint64_t)words.b << 32 | words.a, (uint64_t)words.d << 32 | words.c};
    }
    AocStr text = aoc_key_text(shape, key);
    return (AocKey){(uintptr_t)text.data, (uint64_t)text.len};
}

// Warns if a key that is not among the `len` keys at `items` holds a container, or seems to hold a
// text that one of them has at another address. It looks only at the first keys from each line.
void aoc_check_missing_key(const void *key, const void *items, ptrdiff_t len, AocShape shape,
                           AocCaller caller) AOC_LINK(check_missing_key);

// The same for checked code, and only for a key that may hold a pointer.
AOC_CORE void aoc_doubt_key(const void *key, const void *items, ptrdiff_t len, AocShape shape,
                            AocCaller caller) {
    if (caller.file && shape.kind == AOC_KEY_STRUCT && shape.key_align >= sizeof key)
        aoc_check_missing_key(key, items, len, shape, caller);
}

AOC_CORE bool aoc_pair_eq(AocShape shape, const void *pair, AocCaller caller) {
    const void *second = (const char *)pair + shape.size;
    if (aoc_key_eq(shape, pair, second)) return true;
    aoc_doubt_key(pair, second, 1, shape, caller);
    return false;
}
