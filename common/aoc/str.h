// String views. Nothing here copies unless it says so, so a view of the input stays a view of the
// input, and str_reject() can tell its line. Every call that takes a Str also takes a C string.
#pragma once // IWYU pragma: private, include <aoc.h>

#include <string.h>

#include "base.h"
#include "internal/kinds.h"

// { const char *data; ptrdiff_t len; }, and empty when zeroed.
typedef AocStr Str;

// printf("%.*s", STR_ARG(name)). This evaluates `str` more than once.
#define STR_ARG(str) \
    (int)aoc_view(str_of, str).len, __extension__(aoc_view(aoc_text_of_chars, str).data ?: "")

// A Str from a Str or a C string.
#define str_of(...) aoc_text_converter(__VA_ARGS__)(__VA_ARGS__)

#define str_eq(text, ...) aoc_str_eq(str_of(text), str_of(__VA_ARGS__))
#define str_starts(text, ...) aoc_str_starts(str_of(text), str_of(__VA_ARGS__))
#define str_ends(text, ...) aoc_str_ends(str_of(text), str_of(__VA_ARGS__))

// str_find(text, needle) is the index of the first `needle`, or -1.
#define str_find(text, ...) aoc_str_find(str_of(text), str_of(__VA_ARGS__))
#define str_contains(text, ...) (str_find(text, __VA_ARGS__) >= 0)

// str_count(text, needle) is how often `needle` occurs, without overlaps. It must not be empty.
#define str_count(...) aoc_str_count(aoc_two_texts(__VA_ARGS__), AOC_HERE)

// str_skip(&rest, prefix) removes `prefix` from the front of `rest` if it is there, and says
// whether it was.
#define str_skip(rest, ...) aoc_str_skip(aoc_rest(rest), str_of(__VA_ARGS__))

// str_cut(&rest, separator) removes and returns what precedes the first `separator` in `rest`, and
// drops the separator. Without one it takes everything.
#define str_cut(rest, ...) aoc_str_cut(aoc_rest(rest), str_of(__VA_ARGS__))

// Runs a statement for each line of a text, without its newline:  str_each_line(line, input) ...
#define str_each_line(line, ...)                          \
    for (Str aoc_rest_##line = str_of(__VA_ARGS__), line; \
         aoc_rest_##line.len > 0 &&                       \
         (line = aoc_str_cut_line(&aoc_rest_##line), (void)line, true);)

// Bytes `from` up to but not including `to`, both clamped to the text.
AOC_USE_RESULT Str str_slice(Str str, ptrdiff_t from, ptrdiff_t to) AOC_LINK(str_slice);

// Without spaces, tabs and line ends at both ends, or at one.
AOC_USE_RESULT Str str_trim(Str str) AOC_LINK(str_trim);
AOC_USE_RESULT Str str_trim_start(Str str) AOC_LINK(str_trim_start);
AOC_USE_RESULT Str str_trim_end(Str str) AOC_LINK(str_trim_end);

// Negative, zero or positive, in byte order.
int str_compare(Str a, Str b) AOC_LINK(str_compare);

// Whether the whole of `str` is a decimal integer that fits, which is then stored in `*value`. That
// may also be an integer of another type.
bool str_to_int(Str str, int64_t *value) AOC_LINK(str_to_int);

// The next four make a new string on the arena, which is NUL-terminated.
char *str_cstr(Str str) AOC_LINK(str_cstr);
Str str_format(const char *format, ...) AOC_LINK(str_format) AOC_PRINTF(1);

// str_join(&items, separator) joins the strings, characters or integers of a vector or a set. A
// temporary goes without the &, as in str_join(parse_words(line), ",").
#define str_join(items, ...)                                                           \
    (aoc_require_more("give a separator, as in str_join(&words, \",\")", __VA_ARGS__), \
     aoc_str_join_of(AOC_FRESH, AOC_FRESH, AOC_FRESH, items, __VA_ARGS__))

// str_repeat(text, times), or str_repeat(text, times, separator) with a separator between them.
#define str_repeat(text, ...) aoc_str_repeat_of(text, __VA_ARGS__, "", 0)

// Rejects the input, naming the line that `where` is a view of.
_Noreturn void str_reject(Str where, const char *format, ...) AOC_LINK(str_reject) AOC_PRINTF(2);

// These let the functions above take C strings. The functions' addresses can still be taken.

#define str_trim(...) str_trim(str_of(__VA_ARGS__))
#define str_trim_start(...) str_trim_start(str_of(__VA_ARGS__))
#define str_trim_end(...) str_trim_end(str_of(__VA_ARGS__))
#define str_cstr(...) str_cstr(str_of(__VA_ARGS__))
#define str_compare(...) str_compare(aoc_two_texts(__VA_ARGS__))
#define str_to_int(...) aoc_str_to_int_of(aoc_first_of(__VA_ARGS__), aoc_second_of(__VA_ARGS__))
#define str_reject(where, ...) str_reject(aoc_leading_text(where), __VA_ARGS__)
#define str_slice(...) aoc_if_three(aoc_str_slice, str_slice, __VA_ARGS__)(__VA_ARGS__)

// What the macros above expand to.

// The value is evaluated outside this block, so that a compound literal in it outlives the call.
// clang-format off
#define aoc_text_converter(...) _Generic(AOC_BLOCK( \
    AOC_TYPE(__VA_ARGS__) *aoc_text_type = 0; \
    AOC_REQUIRE(!aoc_is_number(*aoc_text_type), \
                "this takes a string, not a character or a number: write \",\" in place of ','"); \
    AOC_REQUIRE(_Generic(*aoc_text_type, Str: 1, default: aoc_is_pointer(*aoc_text_type)), \
                "this takes a Str or a C string, such as strbuf_str(&buf) or grid_text(grid)"); \
    AOC_REQUIRE(!aoc_is_struct(*_Generic(*aoc_text_type, Str: "", void *: "", const void *: "", \
                                         default: *aoc_text_type)), \
                "this takes a Str, such as puzzle->input, and not a pointer: leave out the &, " \
                "or write * before the pointer"); \
    *aoc_text_type;), Str: aoc_text_of_str, default: aoc_text_of_chars)

#define aoc_rest(rest) (aoc_require(_Generic((rest), Str *: 1, const Str *: 1, void *: 1, default: 0), \
    "this shortens a Str variable, so pass its address, as in &rest"), rest)

// Converts a pointer. Any struct with `data` and `len` stays as it is.
#define aoc_view(convert, str) __builtin_choose_expr(aoc_is_pointer(str), \
    convert(__builtin_choose_expr(aoc_is_pointer(str), str, "")), str)
// clang-format on

#define aoc_two_texts(...) str_of(aoc_first_of(__VA_ARGS__)), str_of(aoc_second_of(__VA_ARGS__))

// The preprocessor cuts (Str){data, len} in two, so what starts with a parenthesis is left alone.
#define aoc_leading_text(text) aoc_second_token(aoc_parenthesis text, str_of, 0)(text)
#define aoc_parenthesis(...) 0, aoc_open,

// An index such as -1 or -n shows that the caller expects it to count from the end.
#define aoc_str_slice(str, from, to)                                                            \
    ((sizeof #from <= 4 && *#from == '-') || (sizeof #to <= 4 && *#to == '-')                   \
         ? aoc_warn(AOC_HERE, "a negative index means 0 here: for the end, write text.len - 1") \
         : (void)0,                                                                             \
     (str_slice)(str_of(str), from, to))

#define aoc_str_to_int_of(text, pointer)                                                  \
    (aoc_require(aoc_is_pointer(pointer), "pass the variable's address, as in &number"),  \
     aoc_require(aoc_kind(pointer) <= AOC_KIND_UINT64 || aoc_has_type(pointer, void *) || \
                     aoc_kind(pointer) == AOC_KIND_CHAR,                                  \
                 "the variable must be an integer"),                                      \
     aoc_str_to_int(str_of(text), pointer, aoc_kind(pointer)))

#define aoc_str_join_of(between, self, given, ...)                                \
    AOC_BLOCK(Str between = str_of(aoc_second_of(__VA_ARGS__));                   \
              aoc_take_vector(self, given, aoc_first_of(__VA_ARGS__));            \
              AOC_REQUIRE(aoc_kind(self->items) != AOC_KIND_OTHER,                \
                          "only strings, characters and integers can be joined"); \
              aoc_str_join(self->items, self->len, aoc_kind(self->items), between);)

#define aoc_str_repeat_of(text, times, separator, ...) \
    aoc_str_repeat(str_of(text), times, str_of(separator), AOC_HERE)

AOC_CORE bool aoc_is_space(char c) { return c <= ' ' && (c == ' ' || (c >= '\t' && c <= '\r')); }

AOC_CORE bool aoc_str_starts(Str str, Str prefix) {
    return str.len >= prefix.len &&
           (prefix.len <= 0 || memcmp(str.data, prefix.data, (size_t)prefix.len) == 0);
}

AOC_CORE bool aoc_str_eq(Str a, Str b) { return a.len == b.len && aoc_str_starts(a, b); }

// The first newline from `at` on, or `end`. Lines are mostly too short to pay for a call of
// memchr(), so this looks at eight bytes at a time by itself.
AOC_CORE const char *aoc_line_end(const char *at, const char *end) {
    for (; __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && end - at >= 8; at += 8) {
        uint64_t word;
        memcpy(&word, at, 8);
        word ^= 0x0A0A0A0A0A0A0A0AU;
        uint64_t zeros = (word - 0x0101010101010101U) & ~word & 0x8080808080808080U;
        if (zeros) return at + (unsigned)__builtin_ctzll(zeros) / 8;
    }
    while (at < end && *at != '\n') at++;
    return at;
}

// `*rest` is not empty.
AOC_CORE Str aoc_str_cut_line(Str *rest) {
    Str line = {rest->data, aoc_line_end(rest->data, rest->data + rest->len) - rest->data};
    ptrdiff_t taken = line.len + (line.len < rest->len);
    *rest = (Str){rest->data + taken, rest->len - taken};
    return line;
}

bool aoc_str_ends(Str str, Str suffix) AOC_LINK(str_ends);
ptrdiff_t aoc_str_find(Str str, Str needle) AOC_LINK(str_find);
ptrdiff_t aoc_str_count(Str str, Str needle, AocCaller caller) AOC_LINK(str_count);
bool aoc_str_skip(Str *rest, Str prefix) AOC_LINK(str_skip);
Str aoc_str_cut(Str *rest, Str separator) AOC_LINK(str_cut);
bool aoc_str_to_int(Str str, void *variable, AocKind kind) AOC_LINK(str_to_any_int);
Str aoc_str_join(const void *items, ptrdiff_t count, AocKind kind, Str separator)
    AOC_LINK(str_join);
Str aoc_str_repeat(Str str, int64_t times, Str separator, AocCaller caller) AOC_LINK(str_repeat);
