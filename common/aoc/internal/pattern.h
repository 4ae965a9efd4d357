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
    __builtin_choose_expr(aoc_starts_with(#pattern, "\""),                           \
                          AOC_BLOCK(static AocPattern aoc_prepared; &aoc_prepared;), \
                          (AocPattern *)0)

#define aoc_match(text, pattern, must, ...)                                     \
    (aoc_require(sizeof #__VA_ARGS__ > 1,                                       \
                 "a pattern needs a variable: to compare texts, use str_eq()"), \
     aoc_parse_pattern(str_of(text), pattern, must, aoc_targets(__VA_ARGS__),   \
                       aoc_kept_pattern(pattern)))

bool aoc_parse_pattern(AocStr text, const char *pattern, bool must, const AocTargets *targets,
                       AocPattern *kept) AOC_LINK(parse_pattern);
