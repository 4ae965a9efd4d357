// A pointer inside a key is compared by its address, and no compiler tells which fields are
// pointers. So this looks for words that are addresses in the arena, as a number is by chance
// almost never.
#include "aoc/internal/key.h"

#include "growth.h"
#include "label.h"

// Effort is counted in comparisons of keys. Only a line's first keys are searched for containers.
enum { FIRST_EFFORT = 100, MOST_EFFORT = 200000 };

enum { WORD = sizeof(uintptr_t), LONGEST_TEXT = 256 };

static uintptr_t word_at(const void *key, size_t at, AocShape shape) {
    return at < shape.key_size ? aoc_word_at(key, at, shape.key_size) : 0;
}

static const char *pointer_at(const void *key, size_t at, AocShape shape) {
    return (const char *)word_at(key, at, shape); // NOLINT(performance-no-int-to-ptr)
}

// How many printable characters are at an address in the arena, up to `most`.
__attribute__((no_sanitize("address"))) static size_t text_length(const char *text, size_t most) {
    size_t len = 0;
    while (len < most && arena_holds(text + len) &&
           ((uint8_t)text[len] >= ' ' || text[len] == '\n'))
        len++;
    return len;
}

// The length of the text that the word at `at` points to in the arena, or 0. It is that of a Str if
// the next word fits, and otherwise that of a C string, with its NUL.
__attribute__((no_sanitize("address"))) static size_t text_at(const void *key, size_t at,
                                                              AocShape shape) {
    const char *text = pointer_at(key, at, shape);
    size_t next = word_at(key, at + WORD, shape);
    if (next > 0 && next <= LONGEST_TEXT && text_length(text, next) == next) return next;
    size_t len = text_length(text, LONGEST_TEXT);
    return len > 1 && arena_holds(text + len) && text[len] == '\0' ? len + 1 : 0;
}

// Whether the words at `at` point to equal text. One of them that is a pointer shows that both are.
__attribute__((no_sanitize("address"))) static bool same_text(const void *a, const void *b,
                                                              size_t at, AocShape shape) {
    const volatile char *first = pointer_at(a, at, shape), *second = pointer_at(b, at, shape);
    if ((uintptr_t)first < 4096 || (uintptr_t)second < 4096) return false;
    size_t len = text_at(a, at, shape), same = 0;
    if (len == 0) len = text_at(b, at, shape);
    while (same < len && first[same] == second[same]) same++;
    return len > 0 && same == len;
}

// This goes backwards, so that the lengths of two Strs are compared before their texts are.
static bool differ_only_in_addresses(const void *a, const void *b, AocShape shape) {
    for (size_t end = shape.key_size; end > 0; end -= WORD) {
        size_t at = end - WORD;
        if (word_at(a, at, shape) != word_at(b, at, shape) && !same_text(a, b, at, shape))
            return false;
    }
    return true;
}

static bool holds_container(const void *key, AocShape shape) {
    for (size_t at = 0; at + WORD < shape.key_size; at += WORD) {
        Label label = label_of(pointer_at(key, at, shape));
        // The capacity is the second word of a BitSet, and the third of the others.
        if (label.kind > LABEL_ARRAY && (label.count == word_at(key, at + WORD, shape) ||
                                         label.count == word_at(key, at + 2 * WORD, shape)))
            return true;
    }
    return false;
}

void aoc_check_missing_key(const void *key, const void *items, ptrdiff_t len, AocShape shape,
                           AocCaller caller) {
    static _Atomic int efforts[1024]; // by line, and negative once that has been checked enough
    _Atomic int *spent = &efforts[((uintptr_t)caller.file + (size_t)caller.line) % 1024];
    if (*spent < 0) return;
    const char *doubt = NULL;
    if (*spent < FIRST_EFFORT && holds_container(key, shape))
        doubt = "this key holds a container, which is compared by its address: use the Str from "
                "vec_key() or bitset_key() as the key";
    ptrdiff_t compared = 0;
    for (; compared < len && compared < MOST_EFFORT / 10 && !doubt; compared++)
        if (differ_only_in_addresses(key, (const char *)items + (len - 1 - compared) * shape.size,
                                     shape))
            doubt = "this key has the same text as another, but a string inside a struct is "
                    "compared by its address: hold its number from names_id() instead";
    *spent += (int)compared + 1;
    if (doubt) aoc_warn(caller, "%s", doubt);
    if (doubt || *spent > MOST_EFFORT) *spent = -1;
}
