// How a macro tells a function the types of the variables to fill, or of a vector's items.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "argument.h"

// The integers come in pairs, signed and then unsigned, in order of size.
typedef enum {
    AOC_KIND_INT8,
    AOC_KIND_UINT8,
    AOC_KIND_INT16,
    AOC_KIND_UINT16,
    AOC_KIND_INT32,
    AOC_KIND_UINT32,
    AOC_KIND_INT64,
    AOC_KIND_UINT64,
    AOC_KIND_CHAR,
    AOC_KIND_STR,
    AOC_KIND_C_STRING,
    AOC_KIND_OTHER
} AocKind;

// The kind of what a pointer points to. The pointer is not evaluated.
// clang-format off
#define aoc_kind(...) _Generic((__VA_ARGS__), \
    signed char *: AOC_KIND_INT8, unsigned char *: AOC_KIND_UINT8, \
    short *: AOC_KIND_INT16, unsigned short *: AOC_KIND_UINT16, \
    int *: AOC_KIND_INT32, unsigned *: AOC_KIND_UINT32, \
    long *: sizeof(long) == 8 ? AOC_KIND_INT64 : AOC_KIND_INT32, long long *: AOC_KIND_INT64, \
    unsigned long *: sizeof(long) == 8 ? AOC_KIND_UINT64 : AOC_KIND_UINT32, \
    unsigned long long *: AOC_KIND_UINT64, char *: AOC_KIND_CHAR, AocStr *: AOC_KIND_STR, \
    char **: AOC_KIND_C_STRING, const char **: AOC_KIND_C_STRING, default: AOC_KIND_OTHER)
// clang-format on

// The variables that a parse_ call fills. `kinds` has four bits for each, the first lowest.
typedef struct {
    uint64_t kinds;
    void *const *pointers;
    ptrdiff_t count;
    AocCaller caller;
} AocTargets;

enum { AOC_MOST_TARGETS = 16 };

// The kinds come first, so that their advice is the compiler's first complaint.
#define aoc_targets(...)                                                                         \
    (&(AocTargets){aoc_padded_kinds(__VA_ARGS__, AOC_NO_TARGETS, AOC_NO_TARGETS, AOC_NO_TARGETS, \
                                    AOC_NO_TARGETS),                                             \
                   (void *[]){__VA_ARGS__}, sizeof((void *[]){__VA_ARGS__}) / sizeof(void *),    \
                   AOC_HERE})

// clang-format off
#define aoc_target_kind(pointer) AOC_BLOCK(                                                   \
    AOC_REQUIRE(aoc_is_pointer(pointer), "pass the variable's address: write &" #pointer);    \
    enum { aoc_its_kind = aoc_kind(pointer) };                                                \
    AOC_REQUIRE(aoc_its_kind <= (int)AOC_KIND_STR && !aoc_has_type(pointer, char[]),          \
                "cannot fill " #pointer ": pass the address of an integer or a char, and "    \
                "read a word into a Str. Neither a C string nor a double can be filled");     \
    (uint64_t)aoc_its_kind;)
// clang-format on

// The list is padded to 16 places with aoc_end, for which aoc_no_kind is chosen in place of
// aoc_target_kind, so that unused places cost the compiler almost nothing.
#define AOC_NO_TARGETS aoc_end, aoc_end, aoc_end, aoc_end
#define aoc_no_kind(padding) UINT64_C(0)
#define aoc_place(pointer) aoc_third(pointer(), aoc_no_kind, aoc_target_kind, 0)(pointer)

#define aoc_padded_kinds(...) aoc_kinds16(__VA_ARGS__)
#define aoc_kinds16(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, ...)                    \
    (aoc_kinds4(a, b, c, d) | aoc_kinds4(e, f, g, h) << 16 | aoc_kinds4(i, j, k, l) << 32 | \
     aoc_kinds4(m, n, o, p) << 48)
#define aoc_kinds4(a, b, c, d) \
    (aoc_place(a) | aoc_place(b) << 4 | aoc_place(c) << 8 | aoc_place(d) << 12)

// The items of any vector or set of Strs, for a function.
typedef struct {
    const AocStr *items;
    ptrdiff_t len;
} AocStrList;

#define aoc_strs(...) aoc_strs_(AOC_FRESH, __VA_ARGS__)
#define aoc_strs_(self, ...)                                                                 \
    AOC_BLOCK(aoc_to_read(self, __VA_ARGS__); aoc_require_container(self);                   \
              AOC_REQUIRE(aoc_has_type(*self->items, AocStr), "this takes a vector of Str"); \
              (AocStrList){self->items, self->len};)
