// String views. Nothing here copies unless it says so, so a view of the input stays a view of the
// input, and str_reject() can tell its line. Every call that takes a Str also takes a C string.
#pragma once // IWYU pragma: private, include <aoc.h>

#include <string.h>

#include "base.h"
#include "internal/kinds.h"
#include "internal/value.h"

// A view of `len` bytes at `data`, which need not end in a NUL. Empty when zeroed.
typedef AocStr Str;

// STR_ARG(text): the two arguments that print a text, which is evaluated twice:
//
//     printf("%.*s", STR_ARG(name));
#define STR_ARG(...)                          \
    (int)aoc_view(str_of, (__VA_ARGS__)).len, \
        __extension__(aoc_view(aoc_text_of_chars, (__VA_ARGS__)).data ?: "")

// str_of(text): a Str from a Str or a C string. A function of your own that takes a Str needs it.
#define str_of(...) aoc_str_of(__VA_ARGS__)

// str_eq(text, other), str_starts(text, prefix) and str_ends(text, suffix) say whether the text is
// the other one, starts with it, or ends with it. The other may be a character.
#define str_eq(...) aoc_str_eq(aoc_text_and_needle(__VA_ARGS__))
#define str_starts(...) aoc_str_starts(aoc_text_and_needle(__VA_ARGS__))
#define str_ends(...) aoc_str_ends(aoc_text_and_needle(__VA_ARGS__))

// str_find(text, needle) is the index of the first `needle`, or -1, and str_contains(text, needle)
// says whether there is one. The needle may be a character.
#define str_find(...) aoc_str_find(aoc_text_and_needle(__VA_ARGS__))
#define str_contains(...) (str_find(__VA_ARGS__) >= 0)

// str_count(text, needle): how often a character or a text that is not empty occurs, without
// overlaps.
#define str_count(...) aoc_str_count(aoc_text_and_needle(__VA_ARGS__), AOC_HERE)

// str_skip(&rest, prefix): removes a text or a character from the front of `rest` if it is there,
// and says whether it was.
#define str_skip(rest, ...) aoc_str_skip(rest, aoc_needle(__VA_ARGS__))

// str_cut(&rest, separator): removes and returns what precedes the first `separator` in `rest`, and
// drops the separator, which may be a character. Without one it takes everything.
#define str_cut(rest, ...) aoc_str_cut(rest, aoc_needle(__VA_ARGS__))

// str_each(c, text): runs a statement with each char of a text in `c`.
#define str_each(c, ...)                                                                     \
    for (Str aoc_rest_##c = str_of(__VA_ARGS__); aoc_rest_##c.len > 0; aoc_rest_##c.len = 0) \
        for (char c; aoc_rest_##c.len-- > 0 && (c = *aoc_rest_##c.data++, (void)c, AOC_GO_ON);)

// str_each_line(line, text): runs a statement with each line as a Str, blank or not, and without
// its newline.
#define str_each_line(line, ...)                          \
    for (Str aoc_rest_##line = str_of(__VA_ARGS__), line; \
         aoc_rest_##line.len > 0 &&                       \
         (line = aoc_str_cut_line(&aoc_rest_##line), (void)line, AOC_GO_ON);)

// Bytes `from` up to but not including `to`. Both are clamped to the text, so -1 means 0.
AOC_USE_RESULT static inline Str str_slice(Str text, ptrdiff_t from, ptrdiff_t to);

// Without spaces, tabs and line ends at both ends, or at one.
AOC_USE_RESULT Str str_trim(Str text) AOC_LINK(str_trim);
AOC_USE_RESULT Str str_trim_start(Str text) AOC_LINK(str_trim_start);
AOC_USE_RESULT Str str_trim_end(Str text) AOC_LINK(str_trim_end);

// Negative, zero or positive, as `a` comes before `b` in byte order, is equal, or comes after.
int str_compare(Str a, Str b) AOC_LINK(str_compare);

// Whether the whole text is a decimal integer that fits, which is then stored in `*value`. That may
// also be an integer of another type.
bool str_to_int(Str text, int64_t *value) AOC_LINK(str_to_int);

// A copy as a C string.
char *str_cstr(Str text) AOC_LINK(str_cstr);

// A new text from a format of printf(). It ends in a NUL.
Str str_format(const char *format, ...) AOC_LINK(str_format) AOC_PRINTF(1);

// str_concat(values...): a new text of 1 to 16 numbers, characters and strings, which ends
// in a NUL:  str_concat(name, " is at ", p.x, ',', p.y). To C, 'a' + i and toupper(c) are numbers,
// so cast them to char.
#define str_concat(...) aoc_str_concat(aoc_values(__VA_ARGS__), AOC_HERE)

// str_join(&items, separator): a new text of the strings, characters or integers of a vector or a
// set, which ends in a NUL. The separator may be a character.
#define str_join(...) \
    aoc_str_join_of(AOC_FRESH, AOC_FRESH, aoc_first_of(__VA_ARGS__), aoc_second_of(__VA_ARGS__))

// str_repeat(text, times): a new text of several copies, which ends in a NUL. A third argument goes
// between them. It and `text` may be characters.
#define str_repeat(text, ...) aoc_str_repeat_of(text, __VA_ARGS__, "", 0)

// Rejects the input with a message, naming the line that `where` is a view of.
_Noreturn void str_reject(Str where, const char *format, ...) AOC_LINK(str_reject) AOC_PRINTF(2);

// What the macros above expand to. The first ones let the functions of the same names take C
// strings. The functions' addresses can still be taken.

#define str_trim(...) str_trim(aoc_text(__VA_ARGS__))
#define str_trim_start(...) str_trim_start(aoc_text(__VA_ARGS__))
#define str_trim_end(...) str_trim_end(aoc_text(__VA_ARGS__))
#define str_cstr(...) str_cstr(aoc_text(__VA_ARGS__))
#define str_compare(...) \
    str_compare(aoc_text(aoc_first_of(__VA_ARGS__)), aoc_text(aoc_second_of(__VA_ARGS__)))
#define str_to_int(...) \
    aoc_str_to_int_of(AOC_FRESH, aoc_first_of(__VA_ARGS__), aoc_second_of(__VA_ARGS__))
#define str_slice(...) aoc_if_three(aoc_str_slice_of, str_slice, __VA_ARGS__)(__VA_ARGS__)
#define str_reject(...) __extension__ aoc_str_reject(__VA_ARGS__)

// No macro can tell where the first of any number of arguments ends, so the compiler must take
// either type. Only the address of the text matters.
#ifdef __clang__
__attribute__((overloadable)) _Noreturn void aoc_str_reject(Str where, const char *format, ...)
    AOC_LINK(str_reject) AOC_PRINTF(2);
__attribute__((overloadable)) _Noreturn void aoc_str_reject(const char *where, const char *format,
                                                            ...) AOC_LINK(str_reject_at)
    AOC_PRINTF(2);
#else
typedef union __attribute__((transparent_union)) {
    Str text;
    const char *data;
} AocText;

_Noreturn void aoc_str_reject(AocText where, const char *format, ...) AOC_LINK(str_reject)
    AOC_PRINTF(2);
#endif
_Noreturn void aoc_str_reject_at(const char *where, const char *format, ...) AOC_LINK(str_reject_at)
    AOC_PRINTF(2);

// Converts a pointer. Any struct with `data` and `len` stays as it is.
// clang-format off
#define aoc_view(convert, str) __builtin_choose_expr(aoc_is_pointer(str), \
    convert(__builtin_choose_expr(aoc_is_pointer(str), str, "")), str)
// clang-format on

#define aoc_text_and_needle(...) \
    str_of(aoc_first_of(__VA_ARGS__)), aoc_needle(aoc_second_of(__VA_ARGS__))

// An index such as -1 or -n shows that the caller expects it to count from the end.
#define aoc_str_slice_of(...) aoc_as_given(aoc_str_slice, __VA_ARGS__)
#define aoc_str_slice(text, from, to)                                                           \
    ((sizeof #from <= 4 && *#from == '-') || (sizeof #to <= 4 && *#to == '-')                   \
         ? aoc_warn(AOC_HERE, "a negative index means 0 here: for the end, write text.len - 1") \
         : (void)0,                                                                             \
     (str_slice)(aoc_text(text), from, to))

#define aoc_str_to_int_of(pointer, text, variable)                                                \
    AOC_BLOCK(__auto_type pointer = (variable);                                                   \
              AOC_REQUIRE(aoc_is_pointer(pointer), "pass the variable's address, as in &number"); \
              AOC_REQUIRE(aoc_kind(pointer) <= AOC_KIND_CHAR || aoc_has_type(pointer, void *),    \
                          "the variable must be an integer");                                     \
              aoc_str_to_int(aoc_text(text), pointer, aoc_kind(pointer));)

#define aoc_str_join_of(between, self, container, separator)                      \
    AOC_BLOCK(Str between = aoc_needle(separator); aoc_to_read(self, container);  \
              aoc_require_container(self);                                        \
              AOC_REQUIRE(aoc_kind(self->items) != AOC_KIND_OTHER,                \
                          "only strings, characters and integers can be joined"); \
              aoc_str_join(self->items, self->len, aoc_kind(self->items), between);)

#define aoc_str_repeat_of(text, times, separator, ...) \
    aoc_str_repeat(aoc_needle(text), times, aoc_needle(separator), AOC_HERE)

AOC_CORE bool aoc_is_space(char c) { return c <= ' ' && (c == ' ' || (c >= '\t' && c <= '\r')); }

static inline Str(str_slice)(Str text, ptrdiff_t from, ptrdiff_t to) {
    to = to < 0 ? 0 : to > text.len ? text.len : to;
    from = from < 0 ? 0 : from > to ? to : from;
    return (Str){from ? text.data + from : text.data, to - from};
}

// The first byte mostly settles it, and spares the call.
AOC_CORE bool aoc_str_starts(Str str, Str prefix) {
    return str.len >= prefix.len &&
           (prefix.len <= 0 ||
            (*str.data == *prefix.data && memcmp(str.data, prefix.data, (size_t)prefix.len) == 0));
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
Str aoc_str_concat(const AocValue *values, ptrdiff_t count, AocCaller caller) AOC_LINK(str_concat);
Str aoc_str_repeat(Str str, int64_t times, Str separator, AocCaller caller) AOC_LINK(str_repeat);
