// Checks of their arguments that the macros for text, points and grids share, beyond those of
// argument.h.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "argument.h"

// An expression that refuses a macro's call if nothing was given for its `...`.
#define aoc_require_more(advice, ...) aoc_require(sizeof #__VA_ARGS__ > 1, advice)

// The constant 1 if the compiler can work out that a condition holds, and otherwise 0.
#define aoc_is_surely(condition) \
    __builtin_choose_expr(__builtin_constant_p((condition) ? 1 : aoc_never_defined), 1, 0)

extern int aoc_never_defined;

// Whether a C string lacks a character, in a form that the compiler works out for a literal.
#ifdef __clang__
#define aoc_lacks(text, character) (__builtin_strchr(text, *character) == 0)
#else
#define aoc_lacks(text, character) (__builtin_strcspn(text, character) == __builtin_strlen(text))
#endif

// For a function that returns a changed copy, and so does nothing unless its result is used.
#define AOC_USE_RESULT __attribute__((warn_unused_result))

// An expression that refuses a string where one character is needed.
#define aoc_require_char(...)                 \
    aoc_require(!aoc_is_pointer(__VA_ARGS__), \
                "this takes one character, not a string: write '#' in place of \"#\"")

// aoc_if_three(yes, no, arguments...) is `yes` if the preprocessor sees exactly three arguments. It
// sees more if one of them is a compound literal with a comma, such as (Point){x, y}.
#define aoc_if_three(yes, no, ...) aoc_tenth(__VA_ARGS__, no, no, no, no, no, no, yes, no, no, 0)
#define aoc_tenth(a, b, c, d, e, f, g, h, i, tenth, ...) tenth

// Whether the arguments, as they are written, have a brace in them.
#define aoc_has_braces(...) !aoc_is_surely(aoc_lacks(#__VA_ARGS__, "{"))

// Written before parentheses, this removes them.
#define aoc_open(...) __VA_ARGS__

// The second argument, counted after the macros among them have been expanded.
#define aoc_second_token(...) aoc_second_token_(__VA_ARGS__)
#define aoc_second_token_(first, second, ...) second
