// A pattern of parse_as(), prepared for matching. Each call in a day keeps one of these, so that it
// reads its pattern once and not for every line.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "kinds.h"

// A run of literal text, and the field that follows it.
typedef struct {
    const char *literal;
    int32_t len;
    char first;       // the literal's first byte
    uint8_t method;   // how the field is matched
    uint8_t kind;     // the variable's AocKind
    bool is_verbatim; // the literal has no doubled brace
    union {
        struct {
            int64_t least, most; // for an integer
        };
        uint64_t listed[2]; // for characters, a bit for each that the field takes
    };
} AocStep;

typedef struct {
    const char *source; // set last, once the steps are ready
    bool is_claimed;    // by the thread that prepares it
    bool is_simple;     // no step needs the general matcher for a tidy text
    AocStep steps[AOC_MOST_TARGETS + 1];
} AocPattern;

// Only a string literal is kept, since any other pattern may change.
#define aoc_kept_pattern(pattern)                                                    \
    __builtin_choose_expr(__builtin_constant_p(pattern),                             \
                          AOC_BLOCK(static AocPattern aoc_prepared; &aoc_prepared;), \
                          (AocPattern *)0)

#define aoc_match(text, pattern, must, ...)                                                       \
    (aoc_require(aoc_is_pointer(pattern), "the pattern is a C string, as in \"{} to {}\""),       \
     aoc_require(!aoc_is_surely(!aoc_lacks(pattern, "%") && aoc_lacks(pattern, "{")),             \
                 "a pattern has {} for each variable: write {} in place of %d, %s or %c"),        \
     aoc_require_more("a pattern needs a variable: to compare texts, use str_eq()", __VA_ARGS__), \
     aoc_parse_pattern(str_of(text), pattern, must, aoc_targets(__VA_ARGS__),                     \
                       aoc_kept_pattern(pattern)))

bool aoc_parse_pattern(AocStr text, const char *pattern, bool must, const AocTargets *targets,
                       AocPattern *kept) AOC_LINK(parse_pattern);
