// How macros take their arguments: the compile errors that say what to write, and the conversion
// that warns when a number does not survive it.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "number.h"

// A declaration that refuses arguments which start with a brace, as in vec_push(&v, {1, 2}).
#define AOC_REQUIRE_NO_BRACES(...) AOC_REQUIRE(!aoc_starts_with(#__VA_ARGS__, "{"), AOC_BARE_BRACES)

// Declares the variable `self` for a pointer to a container, but does not evaluate `container`.
#define aoc_declare_container(self, container) \
    AOC_TYPE(container) self;                  \
    aoc_require_container(self)

// The advice does not quote the argument, in which other macros may have left private names.
#define aoc_require_container(self)                                                 \
    (aoc_require_pointer(self),                                                     \
     aoc_require(!aoc_has_type(self, void *),                                       \
                 "give this void * its type first, as in Ints *v = puzzle->state"), \
     aoc_require(!aoc_is_pointer(*self), AOC_EXTRA_AMPERSAND))

// The same checks for an argument of a function that takes a `Type *`, which may be a `void *`.
#define aoc_require_pointer_to(Type, ...)                                                          \
    (aoc_require_pointer(__VA_ARGS__),                                                             \
     aoc_require(                                                                                  \
         _Generic((__VA_ARGS__), Type * * : 0, const Type ** : 0, Type *const * : 0, default : 1), \
         AOC_EXTRA_AMPERSAND))

#define aoc_pointer_to(Type, pointer) (aoc_require_pointer_to(Type, pointer), pointer)

// One of two arguments, either of which may have commas between braces, like (Point){1, 2}.
#define aoc_first_of(...) __builtin_choose_expr(1, __VA_ARGS__)
#define aoc_second_of(...) __builtin_choose_expr(0, __VA_ARGS__)

// A declaration that refuses with `advice` what is plainly not two arguments. Where they have
// braces, only the compiler can count them.
#define AOC_REQUIRE_TWO(advice, ...) aoc_require_two(advice, __VA_ARGS__, , , )

// A number of any type as an int64_t, for an index or a count. A change draws a warning.
#define aoc_integer(...) aoc_integer_as(AOC_FRESH, __VA_ARGS__)

// aoc_convert(model, value) is `value` converted to the type of the expression `model`, which is
// not evaluated. It does what an assignment would, except that a C string becomes a Str, and that a
// number which the conversion changes draws a warning at the caller's line.
#define aoc_convert(model, ...) aoc_convert_as(AOC_FRESH, AOC_FRESH, model, __VA_ARGS__)

// What the macros above expand to.

#define aoc_convert_as(held, given, model, ...) \
    AOC_BLOCK(aoc_take(held, given, model, __VA_ARGS__); held;)

#define aoc_starts_with(text, character) (__builtin_strncmp(text, character, 1) == 0)

#define AOC_BARE_BRACES "braces need their type in front, as in (Point){1, 2}"
#define AOC_EXTRA_AMPERSAND "this is a pointer already: leave out the & before it"

#define aoc_require_pointer(...) \
    aoc_require(aoc_is_pointer(__VA_ARGS__), "this is passed by pointer: write & before its name")

#define aoc_require_two(advice, first, second, third, ...)                                 \
    AOC_REQUIRE_NO_BRACES(first);                                                          \
    AOC_REQUIRE(aoc_has_brace(#first) || !aoc_starts_with(#second, "{"), AOC_BARE_BRACES); \
    AOC_REQUIRE(sizeof #second > 1 && (sizeof #third == 1 || aoc_has_brace(#first #second)), advice)

// Each compiler accepts only one of these as a constant without a complaint.
#ifdef __clang__
#define aoc_has_brace(text) (__builtin_constant_p(0) ? !!__builtin_strchr(text, '{') : 0)
#else
#define aoc_has_brace(text) (__builtin_strcspn(text, "{") < sizeof text - 1)
#endif

#define aoc_integer_as(given, ...)                                                               \
    AOC_BLOCK(__auto_type given = ((void)0, __VA_ARGS__); AOC_REQUIRE(                           \
                  aoc_is_number(given), "this takes a number: write * before a pointer to one"); \
              __builtin_choose_expr(aoc_fits_int64(given), (int64_t)aoc_plain_or_zero(given),    \
                                    aoc_number_as_int64(aoc_number(given), AOC_HERE));)

// Most numbers have such a type. They are spared an AocNumber, which is slow to optimise away.
// clang-format off
#define aoc_fits_int64(value) _Generic(value, char: 1, signed char: 1, unsigned char: 1, short: 1, \
    unsigned short: 1, int: 1, unsigned: 1, long: 1, long long: 1, default: 0)
// clang-format on

#define aoc_plain_or_zero(value) __builtin_choose_expr(aoc_fits_int64(value), value, 0)

// Declares `held`, and converts the value into it. Unlike aoc_convert(), this keeps a compound
// literal in the value alive until the end of the caller's block.
#define aoc_accept(held, model, ...) aoc_take(held, AOC_JOIN(held, _given), model, __VA_ARGS__)

// The value passes through the variable `given`. That keeps the value's own type only where the
// conversion is ours, and any other is left to the compiler. Two unused pointers stand for the
// types, since the name of a typedef would appear in the compiler's messages.
#define aoc_take(held, given, model, ...)           \
    AOC_REQUIRE_NO_BRACES(__VA_ARGS__);             \
    AOC_TYPE(model) * AOC_JOIN(held, _type);        \
    AOC_TYPE(__VA_ARGS__) * AOC_JOIN(given, _type); \
    aoc_take_typed(held, given, *AOC_JOIN(held, _type), *AOC_JOIN(given, _type), __VA_ARGS__)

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
    __builtin_choose_expr(aoc_may_change(to, __typeof__(given)), aoc_check_kept(given, held),     \
                          (void)0)

#define aoc_check_kept(given, held)                                                        \
    __builtin_choose_expr(                                                                 \
        aoc_fits_int64(given) && aoc_fits_int64(held),                                     \
        aoc_check_same_int64(aoc_plain_or_zero(given), aoc_plain_or_zero(held), AOC_HERE), \
        aoc_check_same(aoc_number_or_zero(given), aoc_number_or_zero(held), AOC_HERE))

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
