// How macros take their arguments: where one ends, the compile errors that say what to write, and
// the conversions that warn when a number does not survive them.
//
// An argument is put into a variable, and only that is looked at. So it stands once in the
// expansion, which keeps nested calls small, and lets it hold a label or define a struct.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "number.h"

// Telling arguments apart. The preprocessor cuts (Point){1, 2} into two pieces.

// One of two arguments. If there are more pieces, the compiler has to choose, and sees both.
#define aoc_first_of(...) aoc_if_two(aoc_piece, aoc_choose, __VA_ARGS__)(1, __VA_ARGS__)
#define aoc_second_of(...) aoc_if_two(aoc_piece, aoc_choose, __VA_ARGS__)(0, __VA_ARGS__)

// macro(text, second, third), where the text may be in two pieces, as (Str){data, len} is.
#define aoc_text_and_two(macro, ...) \
    aoc_if_three(aoc_as_given, aoc_rejoined, __VA_ARGS__)(macro, __VA_ARGS__)
#define aoc_as_given(macro, ...) aoc_with_three(macro, __VA_ARGS__, aoc_missing, aoc_missing, 0)
#define aoc_with_three(macro, first, second, third, ...) macro(first, second, third)
#define aoc_rejoined(macro, start, end, ...) macro((start, end), __VA_ARGS__)

#define aoc_piece(is_first, ...) aoc_piece_##is_first(__VA_ARGS__, aoc_missing, 0)
#define aoc_piece_1(first, ...) first
#define aoc_piece_0(first, second, ...) second

#define aoc_choose(is_first, ...)                                                             \
    (aoc_require(aoc_holds(#__VA_ARGS__, "{"),                                                \
                 "this has an argument too many. A point is one value, as in (Point){x, y}"), \
     __builtin_choose_expr(is_first, __VA_ARGS__))

// The runner adds the call's signature to these words.
#define aoc_missing (aoc_require(0, "too few arguments"), 0)

// `yes` if there are at most two, or three, pieces. Only aoc_end() turns into two arguments.
#define aoc_if_two(yes, no, ...) aoc_if_two_(yes, no, __VA_ARGS__, aoc_end, aoc_end, 0)
#define aoc_if_two_(yes, no, a, b, next, ...) aoc_third(next(), yes, no, 0)
#define aoc_if_three(yes, no, first, ...) aoc_if_two(yes, no, __VA_ARGS__)
#define aoc_end(...) 0, 0
#define aoc_third(...) aoc_third_(__VA_ARGS__)
#define aoc_third_(first, second, third, ...) third

// `yes` if the first piece is all in parentheses, as a statement expression is.
#define aoc_if_enclosed(yes, no, first, ...) aoc_third(aoc_skip first(), yes, no, 0)
#define aoc_skip(...) aoc_end

// `yes` if a piece starts with parentheses and goes on after them, as a compound literal does.
#define aoc_if_literal(yes, no, piece) \
    aoc_third(aoc_end piece, aoc_if_enclosed(no, yes, piece, 0), no, 0)

// Constants that look at how an argument is written, as a string.
#define aoc_starts_with(text, character) (__builtin_strncmp(text, character, 1) == 0)
#ifdef __clang__ // each compiler accepts only one of these as a constant without a complaint
#define aoc_holds(text, character) \
    (__builtin_constant_p(0) ? !!__builtin_strchr(text, *character) : 0)
#else
#define aoc_holds(text, character) (__builtin_strcspn(text, character) < sizeof text - 1)
#endif

// Containers. Each of the first two declares `self` as a pointer to one.

// For a container that is changed, and so must be given by pointer.
#define aoc_to_change(self, ...)      \
    __auto_type self = (__VA_ARGS__); \
    aoc_require_changeable(self)

// For one that is only read, and so may also be given by value, as a temporary is.
#define aoc_to_read(self, ...)                          \
    __auto_type AOC_JOIN(self, _given) = (__VA_ARGS__); \
    __auto_type self = aoc_address(AOC_JOIN(self, _given))

#define aoc_address(given) __builtin_choose_expr(aoc_is_pointer(given), given, &given)

#define aoc_require_changeable(self)                                                        \
    AOC_REQUIRE(aoc_is_pointer(self), "this changes a container: write & before its name"); \
    aoc_require_container(self)

#define aoc_require_container(self)                                                         \
    AOC_REQUIRE(!aoc_has_type(self, void *),                                                \
                "give this void * its type first, as in Ints *v = puzzle->state");          \
    AOC_REQUIRE(aoc_is_struct(*self),                                                       \
                "this takes a container such as a Vec, as in &v: leave out the & before a " \
                "pointer to one")

// function(container) and function(container, ...), for one that reads it through a pointer.
#define aoc_call_on(function, ...) aoc_call_reading_(AOC_FRESH, function, (__VA_ARGS__), )
#define aoc_call_reading(function, container, ...) \
    aoc_call_reading_(AOC_FRESH, function, container, , __VA_ARGS__)
#define aoc_call_reading_(self, function, container, ...) \
    AOC_BLOCK(aoc_to_read(self, container); (function)(self __VA_ARGS__);)

// Numbers.

// A number of any type as an int64_t, for an index or a count. A change draws a warning.
#define aoc_integer(...) aoc_integer_(AOC_FRESH, __VA_ARGS__)
#define aoc_integer_(given, ...)                                                                 \
    AOC_BLOCK(aoc_take(given, __VA_ARGS__); AOC_REQUIRE(                                         \
                  aoc_is_number(given), "this takes a number: write * before a pointer to one"); \
              __builtin_choose_expr(aoc_fits_int64(given), (int64_t)given,                       \
                                    aoc_number_as_int64(aoc_number(given), AOC_HERE));)

// An integer of any type as an int64_t. One that does not fit is misuse.
#define aoc_int64(...)                                                         \
    aoc_fit_int64(aoc_checked(aoc_is_integer,                                  \
                              "this takes an integer: check the order of the " \
                              "arguments, or round a real with llround()",     \
                              __VA_ARGS__),                                    \
                  AOC_HERE)

// Most numbers have such a type. They are spared an AocNumber, which is slow to optimise away.
#define aoc_fits_int64(value) aoc_has_type(value + 0LL, long long)

// Values.

// Declares a variable with the value's own type.
#define aoc_take(variable, ...) __auto_type variable = ((void)0, __VA_ARGS__)

// The value, if the macro `test` holds for it. Otherwise the compilation stops with `advice`.
#define aoc_checked(test, advice, ...) aoc_checked_(AOC_FRESH, test, advice, __VA_ARGS__)
#define aoc_checked_(given, test, advice, ...) \
    AOC_BLOCK(aoc_take(given, __VA_ARGS__); AOC_REQUIRE(test(given), advice); given;)

// An item is worked out before its container, which it may move, but only the container tells its
// type. So aoc_evaluate() takes the value as it is, and aoc_convert() later declares `held` with it
// in the type of the expression `model`. That does what an assignment would, except that a C string
// becomes a Str, and that a number which changes draws a warning at the caller's line.
#define aoc_evaluate(held, ...) aoc_take(AOC_JOIN(held, _given), __VA_ARGS__)
#define aoc_convert(held, model) aoc_convert_(held, model, false)

// An unused pointer stands for the type, since a typedef's name would appear in the compiler's
// messages. In a variable, 0 is no longer a null pointer, so an integer is a case of its own.
// clang-format off
#define aoc_convert_(held, model, is_unchecked)                                                    \
    AOC_TYPE(model) *held##_to;                                                                    \
    enum {                                                                                         \
        held##_cast = aoc_is_number(*held##_to) && aoc_is_number(held##_given),                    \
        held##_null = aoc_is_pointer(*held##_to) && aoc_is_integer(held##_given),                  \
        held##_text = aoc_has_type(*held##_to, AocStr) &&                                          \
                      _Generic(held##_given, char *: 1, const char *: 1, default: 0),              \
        held##_same = aoc_has_type(held##_given, __typeof__(*held##_to))                           \
    };                                                                                             \
    AOC_REQUIRE(held##_same || held##_text ||                                                      \
                    !(aoc_is_struct(*held##_to) || aoc_is_struct(held##_given)),                   \
                "this value has the wrong type. Write a struct whole, as in (Point){x, y}, with "  \
                "no & before it, and with * before a pointer to one");                             \
    __auto_type held##_was = __builtin_choose_expr(held##_cast || held##_null, held##_given, 0);   \
    __auto_type held##_is = (__typeof__(__builtin_choose_expr(held##_cast, *held##_to, 0)))        \
        __builtin_choose_expr(held##_cast, held##_was, 0);                                         \
    __typeof__(*held##_to) held = __builtin_choose_expr(held##_cast, held##_is,                    \
        __builtin_choose_expr(held##_text,                                                         \
            aoc_text_of_chars(__builtin_choose_expr(held##_text, held##_given, "")),               \
            __builtin_choose_expr(held##_null, 0, held##_given)));                                 \
    if (!is_unchecked) aoc_check_kept(held##_was, held##_is, held##_null)

// A conversion to bool, or between two kinds of byte, does what the caller meant.
#define aoc_check_kept(was, is, always) __builtin_choose_expr(                                     \
    !always && (aoc_has_type(is, __typeof__(was)) || aoc_has_type(is, bool) ||                     \
                sizeof was + sizeof is == 2), (void)0,                                             \
    __builtin_choose_expr(aoc_fits_int64(was) && aoc_fits_int64(is),                               \
                          aoc_check_same_int64((int64_t)was, (int64_t)is, AOC_HERE),               \
                          aoc_check_same(aoc_number(was), aoc_number(is), AOC_HERE)))

// Text. It may lie in a compound literal or a returned struct, which would not outlive a block. So
// these write the argument twice: once for its type, and once, outside any block, for its value.

// A Str from a Str or a C string. A needle, which is searched for, may also be a character.
#define aoc_str_of(...) _Generic(AOC_BLOCK(                                                        \
    AOC_TYPE(__VA_ARGS__) *aoc_type = 0;                                                           \
    aoc_require_text(*aoc_type);                                                                   \
    *aoc_type;), AocStr: aoc_text_of_str, default: aoc_text_of_chars)(__VA_ARGS__)

#define aoc_needle(...) _Generic(AOC_BLOCK(                                                        \
    AOC_TYPE(__VA_ARGS__) *aoc_type = 0;                                                           \
    enum { aoc_char = aoc_is_integer(*aoc_type) && sizeof(__typeof__(*aoc_type)) <= sizeof(int) }; \
    __auto_type aoc_other = __builtin_choose_expr(aoc_char, "", *aoc_type);                        \
    aoc_require_text(aoc_other);                                                                   \
    __builtin_choose_expr(aoc_char, 0, aoc_other);),                                               \
    AocStr: aoc_text_of_str, int: aoc_text_of_char, default: aoc_text_of_chars)(__VA_ARGS__)

#define aoc_require_text(text)                                                                     \
    AOC_REQUIRE(_Generic(text, AocStr: 1, default: aoc_is_pointer(text)),                          \
                "this takes a Str or a C string, such as str_concat(x), strbuf_str(&buf) or "      \
                "grid_text(grid)");                                                                \
    AOC_REQUIRE(!aoc_is_struct(*_Generic(text, AocStr: "", void *: "", const void *: "",           \
                                         default: text)),                                          \
                "this takes a Str, such as puzzle->input: leave out the &, or write * before the " \
                "pointer")
// clang-format on

AOC_CORE AocStr aoc_text_of_str(AocStr text) { return text; }

AOC_CORE AocStr aoc_text_of_chars(const char *text) {
    return (AocStr){text, text ? (ptrdiff_t)__builtin_strlen(text) : 0};
}

AocStr aoc_text_of_char(int character) AOC_LINK(text_of_char);

// aoc_str_of() for a macro that stands before a function, whose argument may hold a label. What is
// in parentheses is written only once, and each compiler has its own way to take either type.
#define aoc_text(...) aoc_if_enclosed(aoc_text_once, aoc_str_of, __VA_ARGS__, 0)(__VA_ARGS__)

#ifdef __clang__
__attribute__((overloadable)) static inline AocStr aoc_text_once(AocStr text) { return text; }

__attribute__((overloadable)) static inline AocStr aoc_text_once(const char *text) {
    return aoc_text_of_chars(text);
}
#else
// A Str fills `text`, and the 1 goes to `is_whole`. A C string fills only `text.data`, and the 1
// goes to `text.len`. Its own braces keep gcc from complaining of those that are left out.
#define aoc_text_once(...) aoc_text_of_either((AocEitherText){.text = __VA_ARGS__, (int){1}})
#endif

typedef struct {
    AocStr text;
    ptrdiff_t is_whole;
} AocEitherText;

AOC_CORE AocStr aoc_text_of_either(AocEitherText either) {
    return either.is_whole ? either.text : aoc_text_of_chars(either.text.data);
}
