// Reads puzzle input. Spaces at the ends of lines and blank lines around the text never matter,
// and what does not fit is rejected with its line. Every call takes a Str or a C string.
//
//     parse_each_line(line, puzzle->input) {
//         int count, from, to;
//         parse_as(line, "move {} from {} to {}", &count, &from, &to);
//     }
#pragma once // IWYU pragma: private, include <aoc.h>

#include "internal/pattern.h"
#include "str.h"
#include "vec.h"

// A Vec(int64_t) and a Vec(Str), as the parsers return them.
typedef struct AocInts AOC_VEC_FIELDS(int64_t) Ints;
typedef struct AocStrs AOC_VEC_FIELDS(Str) Strs;

// parse_each_line(line, text) runs a statement with each line that is not blank, as a trimmed Str.
// parse_lines(text) gives those lines as Strs.
#define parse_each_line(line, ...) aoc_each_piece(line, aoc_next_line, __VA_ARGS__)
#define parse_lines(...) aoc_parse_lines(str_of(__VA_ARGS__))

// parse_each_block(block, text) runs a statement with each block of lines between blank lines, as a
// Str with its indentation. parse_blocks(text) gives those blocks as Strs.
#define parse_each_block(block, ...) aoc_each_piece(block, aoc_next_block, __VA_ARGS__)
#define parse_blocks(...) aoc_parse_pieces(str_of(__VA_ARGS__), aoc_next_block)

// parse_each_word(word, text) runs a statement with each Str between spaces or line ends.
// parse_words(text) gives those words as Strs.
#define parse_each_word(word, ...) aoc_each_piece(word, aoc_next_word, __VA_ARGS__)
#define parse_words(...) aoc_parse_pieces(str_of(__VA_ARGS__), aoc_next_word)

// parse_each_field(field, text, separator) runs a statement with each Str between separators, and
// parse_fields(text, separator) gives those fields as Strs. They are trimmed, and may be empty, so
// with "\n" a blank line is one. A final separator is ignored. The separator may be a character.
#define parse_each_field(field, ...)                                  \
    for (Str aoc_rest_##field = str_of(aoc_first_of(__VA_ARGS__)),    \
             aoc_between_##field = aoc_separator(__VA_ARGS__), field; \
         aoc_next_field(&aoc_rest_##field, aoc_between_##field, &field);)
#define parse_fields(...) \
    aoc_parse_fields(str_of(aoc_first_of(__VA_ARGS__)), aoc_separator(__VA_ARGS__))

// Removes and returns the first block of `*rest`. Rejects the input if there is none.
Str parse_next_block(Str *rest) AOC_LINK(parse_next_block);

// An empty view of where a text's last word ends, for str_reject() when something is missing.
Str parse_end(Str str) AOC_LINK(parse_end);

// parse_int(text) is the int64_t that is the whole of a text, or else the input is rejected. For
// parse_int_in(text, least, most) it must also be in that range, with both ends.
#define parse_int(...) aoc_parse_int(str_of(__VA_ARGS__), INT64_MIN, INT64_MAX)
#define parse_int_in(...) aoc_text_and_two(aoc_parse_int_in, __VA_ARGS__)

// parse_ints(text) gives all the integers in a text as Ints, whatever lies between them. To
// parse_uints(text) a `-` is not a sign, so that 2-4 is a range. The first warns if it meets 2-4,
// and the second if it meets x=-4.
#define parse_ints(...) aoc_parse_ints(str_of(__VA_ARGS__), true, AOC_HERE)
#define parse_uints(...) aoc_parse_ints(str_of(__VA_ARGS__), false, AOC_HERE)

// parse_next_ints(&rest, &variable, ...) moves the next integers of a Str into 1 to 16 variables.
// It returns false if there are none left, and rejects the input if there are too few. To
// parse_next_uints(&rest, &variable, ...) a `-` is not a sign.
#define parse_next_ints(rest, ...) aoc_parse_next(rest, true, aoc_targets(__VA_ARGS__))
#define parse_next_uints(rest, ...) aoc_parse_next(rest, false, aoc_targets(__VA_ARGS__))

// parse_as(text, pattern, &variable, ...): reads a whole text into 1 to 16 variables, or rejects
// the input. In the pattern, a space stands for any run of spaces and line ends, {{ and }} for a
// brace, and each {} for the next variable, according to its type:
//
//     any integer   {} an integer that fits    {1..9}, {0..}, {..9} one in that range
//     char          {} any ASCII character     {UDLR}, {a-z} one of those
//     Str           {} all up to the pattern's next words, or one word if only a space follows
//                                              {a-z0-9} as many of those as follow, at least one
#define parse_as(text, pattern, ...) ((void)aoc_match(text, pattern, true, __VA_ARGS__))

// parse_try(text, pattern, &variable, ...): as parse_as(), but says whether the text matches. If
// not, the first variables may have been set. An integer that does not fit its variable is still
// rejected.
#define parse_try(text, pattern, ...) aoc_match(text, pattern, false, __VA_ARGS__)

// What the macros above expand to.

#define parse_end(...) parse_end(aoc_text(__VA_ARGS__))

#define aoc_parse_int_in(text, least, most) aoc_parse_int(str_of(text), least, most)

#define aoc_each_piece(piece, next, ...) \
    for (Str aoc_rest_##piece = str_of(__VA_ARGS__), piece; next(&aoc_rest_##piece, &piece);)

#define aoc_separator(...) aoc_check_separator(aoc_needle(aoc_second_of(__VA_ARGS__)), AOC_HERE)

// Each of these moves the next piece of `*rest` to `*piece`, and says whether there was one.
AOC_CORE bool aoc_next_line(Str *rest, Str *piece) {
    if (rest->len <= 0) return false;
    const char *first = rest->data, *end = first + rest->len;
    while (aoc_is_space(*first))
        if (++first == end) return false;
    const char *stop = aoc_line_end(first, end);
    *rest = stop < end ? (Str){stop + 1, end - stop - 1} : (Str){end, 0};
    while (aoc_is_space(stop[-1])) stop--;
    *piece = (Str){first, stop - first};
    return true;
}

bool aoc_next_block(Str *rest, Str *piece) AOC_LINK(next_block);
bool aoc_next_word(Str *rest, Str *piece) AOC_LINK(next_word);
bool aoc_next_field(Str *rest, Str separator, Str *piece) AOC_LINK(next_field);

Str aoc_check_separator(Str separator, AocCaller caller) AOC_LINK(check_separator);
Strs aoc_parse_pieces(Str text, bool (*next)(Str *rest, Str *piece)) AOC_LINK(parse_pieces);
Strs aoc_parse_lines(Str text) AOC_LINK(parse_lines);
Strs aoc_parse_fields(Str text, Str separator) AOC_LINK(parse_fields);
Ints aoc_parse_ints(Str text, bool signs, AocCaller caller) AOC_LINK(parse_ints);
bool aoc_parse_next(Str *rest, bool signs, const AocTargets *targets) AOC_LINK(parse_next);
int64_t aoc_parse_any_int(Str text, int64_t least, int64_t most) AOC_LINK(parse_any_int);

// Reads the usual case here, which is nothing but digits, and too few of them to overflow.
AOC_CORE int64_t aoc_parse_int(Str text, int64_t least, int64_t most) {
    if (text.len < 1 || text.len > 18) return aoc_parse_any_int(text, least, most);
    uint64_t value = 0;
    for (ptrdiff_t i = 0; i < text.len; i++) {
        unsigned digit = (unsigned char)text.data[i] - 48U;
        if (digit > 9) return aoc_parse_any_int(text, least, most);
        value = value * 10 + digit;
    }
    bool in_range = (int64_t)value >= least && (int64_t)value <= most;
    return in_range ? (int64_t)value : aoc_parse_any_int(text, least, most);
}
