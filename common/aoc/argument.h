// How macros take their arguments: the compile errors that say what to write, and the conversion
// that warns when a number does not survive it. Days use nothing in here directly.
#pragma once

#include "number.h"

// A declaration that stops the compilation with `advice` unless the constant `condition` holds. Put
// it before anything else that the mistake would break, since the runner shows only the first
// error. The choice keeps clang from quoting the condition, which has private names in it.
#define AOC_REQUIRE(condition, advice) \
    _Static_assert(__builtin_choose_expr(condition, 1, 0), advice)

// The same as an expression of type void:  (aoc_require(...), the_real_work(...))
#define aoc_require(condition, advice) ((void)sizeof(AOC_BLOCK(AOC_REQUIRE(condition, advice); 0;)))

// What kind of type an expression has. These are constants, and do not evaluate the expression. An
// array counts as a pointer, and a character, a bool or an enum as an integer.
#define aoc_is_integer(...) ((unsigned)__builtin_classify_type(__VA_ARGS__) - 1 < 4)
#define aoc_is_pointer(...) (__builtin_classify_type(__VA_ARGS__) == 5)
#define aoc_is_real(...) (__builtin_classify_type(__VA_ARGS__) == 8)
#define aoc_is_struct(...) (__builtin_classify_type(__VA_ARGS__) >> 1 == 6) // or a union
#define aoc_is_number(...) (0x11E >> __builtin_classify_type(__VA_ARGS__) & 1)
#define aoc_has_type(value, ...) __builtin_types_compatible_p(__typeof__(value), __VA_ARGS__)

// A declaration that refuses arguments which start with a brace, as in vec_push(&v, {1, 2}).
#define AOC_REQUIRE_NO_BRACES(...)                            \
    AOC_REQUIRE(__builtin_strncmp(#__VA_ARGS__, "{", 1) != 0, \
                "braces need their type in front, as in (Point){1, 2}")

// Declares the variable `self` for a pointer to a container, but does not evaluate `container`.
#define aoc_declare_container(self, container)                                                 \
    AOC_TYPE(container) self;                                                                  \
    AOC_REQUIRE(aoc_is_pointer(self), "a container is passed by pointer: write &" #container); \
    AOC_REQUIRE(!aoc_is_pointer(*self), "this is a pointer already: leave out the & "          \
                                        "in " #container)

// A Str from a Str or a C string.
#define aoc_text(...) \
    _Generic((__VA_ARGS__), AocStr : aoc_text_of_str, default : aoc_text_of_chars)(__VA_ARGS__)

// aoc_convert(model, value) is `value` converted to the type of the expression `model`, which is
// not evaluated. It does what an assignment would, except that a C string becomes a Str, and that a
// number which the conversion changes draws a warning at the caller's line.
#define aoc_convert(model, ...) aoc_convert_as(AOC_FRESH, AOC_FRESH, model, __VA_ARGS__)

// The same for a named type:  aoc_narrow(int, count)
#define aoc_narrow(Type, ...) aoc_convert(*(Type *)0, __VA_ARGS__)

// What the macros above expand to.

#define aoc_convert_as(held, given, model, ...) \
    AOC_BLOCK(aoc_take(held, given, model, __VA_ARGS__); held;)

// Declares `held`, and converts the value into it by way of the variable `given`. That keeps the
// value's own type only where the conversion is ours; any other is left to the compiler.
#define aoc_take(held, given, model, ...)                                                      \
    AOC_REQUIRE_NO_BRACES(__VA_ARGS__);                                                        \
    typedef AOC_TYPE(model) AOC_JOIN(held, _type);                                             \
    typedef AOC_TYPE(__VA_ARGS__) AOC_JOIN(given, _type);                                      \
    aoc_take_typed(held, given, (*(AOC_JOIN(held, _type) *)0), (*(AOC_JOIN(given, _type) *)0), \
                   __VA_ARGS__)

#define aoc_take_typed(held, given, to, from, ...)                                                \
    AOC_REQUIRE(aoc_has_type(from, __typeof__(to)) || aoc_becomes_str(to, from) ||                \
                    !(aoc_is_struct(to) || aoc_is_struct(from)),                                  \
                "this value has the wrong type. Write a struct whole, as in (Point){x, y}, with " \
                "no & before it, and with * before a pointer to one");                            \
    __typeof__(__builtin_choose_expr((aoc_is_number(to) && aoc_is_number(from)) ||                \
                                         aoc_becomes_str(to, from),                               \
                                     from, to)) given = (__VA_ARGS__);                            \
    __typeof__(to) held = (__typeof__(to))__builtin_choose_expr(                                  \
        aoc_becomes_str(to, from),                                                                \
        aoc_text_of_chars(__builtin_choose_expr(aoc_becomes_str(to, from), given, "")), given);   \
    __builtin_choose_expr(                                                                        \
        aoc_may_change(to, __typeof__(given)),                                                    \
        aoc_check_same(aoc_number_or_zero(given), aoc_number_or_zero(held), AOC_HERE), (void)0)

#define aoc_becomes_str(to, from) \
    (aoc_has_type(to, AocStr) && _Generic(from, char * : 1, const char * : 1, default : 0))

// A conversion to bool, or between two kinds of byte, does what the caller meant.
#define aoc_may_change(to, From)                                                \
    (aoc_is_number(to) && !aoc_has_type(to, From) && !aoc_has_type(to, bool) && \
     sizeof to + sizeof(From) > 2)

#define aoc_number_or_zero(value) aoc_number(__builtin_choose_expr(aoc_is_number(value), value, 0))

AOC_CORE AocStr aoc_text_of_str(AocStr text) { return text; }

AOC_CORE AocStr aoc_text_of_chars(const char *text) {
    return (AocStr){text, text ? (ptrdiff_t)__builtin_strlen(text) : 0};
}
