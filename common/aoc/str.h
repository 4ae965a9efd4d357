// String views. Nothing here copies unless it says so, so a view of the input stays a view of the
// input, and str_reject() can tell its line. The macros take a Str or a C string.
#pragma once

#include <string.h>

#include "base.h"

// { const char *data; ptrdiff_t len; }, and empty when zeroed.
typedef AocStr Str;

// printf("%.*s", STR_ARG(name)). This evaluates `str` more than once.
#define STR_ARG(str) (int)(str).len, ((str).data ? (str).data : "")

// A Str from a Str or a C string.
#define str_of(text...) _Generic((text), Str : aoc_str_same, default : aoc_str_from_c)(text)

#define str_eq(text, other...) aoc_str_eq(str_of(text), str_of(other))
#define str_starts(text, prefix...) aoc_str_starts(str_of(text), str_of(prefix))
#define str_ends(text, suffix...) aoc_str_ends(str_of(text), str_of(suffix))

// The index of the first `needle`, or -1.
#define str_find(text, needle...) aoc_str_find(str_of(text), str_of(needle))
#define str_contains(text, needle...) (str_find(text, needle) >= 0)

// Removes `prefix` from the front of `*rest` if it is there, and says whether it was.
#define str_skip(rest, prefix...) aoc_str_skip(rest, str_of(prefix))

// Removes and returns what precedes the first `separator` in `*rest`, and drops the separator.
// Without one it takes everything.
#define str_cut(rest, separator...) aoc_str_cut(rest, str_of(separator))

// Runs a statement for each line of a text, without its newline:  str_each_line(line, input) ...
#define str_each_line(line, text...)               \
    for (Str aoc_rest_##line = str_of(text), line; \
         aoc_rest_##line.len > 0 && (line = str_cut(&aoc_rest_##line, "\n"), (void)line, true);)

// Bytes `from` up to but not including `to`, both clamped to the text.
Str str_slice(Str str, ptrdiff_t from, ptrdiff_t to) AOC_LINK(str_slice);

// Without spaces, tabs and line ends at both ends, or at one.
Str str_trim(Str str) AOC_LINK(str_trim);
Str str_trim_start(Str str) AOC_LINK(str_trim_start);
Str str_trim_end(Str str) AOC_LINK(str_trim_end);

// Negative, zero or positive, in byte order.
int str_compare(Str a, Str b) AOC_LINK(str_compare);

// Whether the whole of `str` is a decimal integer that fits, which is then stored in `*value`.
bool str_to_int(Str str, int64_t *value) AOC_LINK(str_to_int);

// New strings on the arena, NUL-terminated.
char *str_cstr(Str str) AOC_LINK(str_cstr);
Str str_format(const char *format, ...) AOC_LINK(str_format) AOC_PRINTF(1);

// Rejects the input, naming the line that `where` is a view of.
_Noreturn void str_reject(Str where, const char *format, ...) AOC_LINK(str_reject) AOC_PRINTF(2);

// What the macros above expand to.

static inline Str aoc_str_same(Str str) { return str; }

static inline Str aoc_str_from_c(const char *text) {
    return (Str){text, text ? (ptrdiff_t)strlen(text) : 0};
}

static inline bool aoc_str_starts(Str str, Str prefix) {
    return str.len >= prefix.len &&
           (prefix.len <= 0 || memcmp(str.data, prefix.data, (size_t)prefix.len) == 0);
}

static inline bool aoc_str_eq(Str a, Str b) { return a.len == b.len && aoc_str_starts(a, b); }

bool aoc_str_ends(Str str, Str suffix) AOC_LINK(str_ends);
ptrdiff_t aoc_str_find(Str str, Str needle) AOC_LINK(str_find);
bool aoc_str_skip(Str *rest, Str prefix) AOC_LINK(str_skip);
Str aoc_str_cut(Str *rest, Str separator) AOC_LINK(str_cut);
