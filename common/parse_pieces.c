// Lines, blocks, words and fields.
#include "aoc/lanes.h"
#include "aoc/parse.h"
#include "chars.h"

Str aoc_check_separator(Str separator, AocCaller caller) {
    if (separator.len == 0) aoc_misuse(caller, "fields need a separator that is not empty");
    return separator;
}

bool aoc_next_field(Str *rest, Str separator, Str *piece) {
    if (str_trim_start(*rest).len == 0) return false;
    *piece = str_trim(str_cut(rest, separator));
    return true;
}

bool aoc_next_word(Str *rest, Str *piece) {
    if (rest->len <= 0) return false;
    const char *first = rest->data, *end = first + rest->len;
    while (first < end && is_space(*first)) first++;
    const char *stop = first;
    while (stop < end && !is_space(*stop)) stop++;
    *piece = (Str){first, stop - first};
    *rest = (Str){stop, end - stop};
    return stop > first;
}

// The first newline from `at` on that may have a blank line after it, or `end`.
static const char *next_gap(const char *at, const char *end) {
    for (; end - at > (ptrdiff_t)sizeof(ByteLanes); at += sizeof(ByteLanes)) {
        uint64_t gaps = lanes_signs((ByteLanes)(lanes_load(at) == '\n')) &
                        lanes_signs((ByteLanes)(lanes_load(at + 1) <= ' '));
        if (gaps) return at + __builtin_ctzll(gaps);
    }
    return aoc_line_end(at, end);
}

// The first byte from `at` on that is a newline or no space, or `end`.
static const char *past_indent(const char *at, const char *end) {
    while (at < end && *at != '\n' && is_space(*at)) at++;
    return at;
}

bool aoc_next_block(Str *rest, Str *piece) {
    if (rest->len <= 0) return false;
    const char *first = rest->data, *end = first + rest->len, *at = first;
    for (; at < end && is_space(*at); at++)
        if (*at == '\n') first = at + 1;

    while ((at = next_gap(at, end)) < end) {
        at = past_indent(at + 1, end);
        if (at == end || *at == '\n') break;
    }
    *rest = at < end ? (Str){at + 1, end - at - 1} : (Str){end, 0};
    while (at > first && is_space(at[-1])) at--;
    *piece = (Str){first, at - first};
    return at > first;
}

Str(parse_end)(Str str) {
    str = str_trim_end(str);
    return str_slice(str, str.len, str.len);
}

Str parse_next_block(Str *rest) {
    Str before = *rest, block;
    if (!aoc_next_block(rest, &block))
        str_reject(parse_end(before), "expected a block of lines, but found no more");
    return block;
}

Strs aoc_parse_pieces(Str text, bool (*next)(Str *rest, Str *piece)) {
    Strs pieces = {0};
    for (Str piece; next(&text, &piece);) vec_push(&pieces, piece);
    return pieces;
}

Strs aoc_parse_lines(Str text) {
    Strs lines = {0};
    parse_each_line(line, text) vec_push(&lines, line);
    return lines;
}

Strs aoc_parse_fields(Str text, Str separator) {
    Strs fields = {0};
    parse_each_field(field, text, separator) vec_push(&fields, field);
    return fields;
}
