// Reads puzzle input. Spaces at the ends of lines and blank lines around the text never matter,
// and what does not fit is rejected with its line. The macros take a Str or a C string.
//
//     parse_each_line(line, puzzle->input) {
//         int count, from, to;
//         parse_as(line, "move {} from {} to {}", &count, &from, &to);
//     }
#pragma once

#include "str.h"
#include "vec.h"

typedef struct AocInts AOC_VEC_FIELDS(int64_t) Ints; // a Vec(int64_t)
typedef struct AocStrs AOC_VEC_FIELDS(Str) Strs;     // a Vec(Str)

// Run a statement for each piece of a text:
// - each line that is not blank, trimmed;
// - each block of lines between blank lines, with its indentation;
// - each word between spaces or line ends;
// - each field between separators, trimmed, and perhaps empty (so with "\n" a blank line is one). A
//   final separator is ignored.
#define parse_each_line(line, text...) aoc_each_piece(line, (text), aoc_next_line, "")
#define parse_each_block(block, text...) aoc_each_piece(block, (text), aoc_next_block, "")
#define parse_each_word(word, text...) aoc_each_piece(word, (text), aoc_next_word, "")
#define parse_each_field(field, text, separator...) \
    aoc_each_piece(field, (text), aoc_next_field, aoc_separator(str_of(separator), AOC_HERE))

// The same pieces, as Strs.
#define parse_lines(text...) aoc_pieces(str_of(text), aoc_next_line, (Str){0})
#define parse_blocks(text...) aoc_pieces(str_of(text), aoc_next_block, (Str){0})
#define parse_words(text...) aoc_pieces(str_of(text), aoc_next_word, (Str){0})
#define parse_fields(text, separator...) \
    aoc_pieces(str_of(text), aoc_next_field, aoc_separator(str_of(separator), AOC_HERE))

// Removes and returns the first block of `*rest`. Rejects the input if there is none.
Str parse_next_block(Str *rest) AOC_LINK(parse_next_block);

// An empty view of where a text's last word ends, for str_reject() when something is missing.
Str parse_end(Str str) AOC_LINK(parse_end);

// The int64_t that is the whole of a text. In the second form it must be from `least` to `most`.
#define parse_int(text...) parse_int_in((text), INT64_MIN, INT64_MAX)
#define parse_int_in(text, least, most) aoc_parse_int(str_of(text), least, most)

// All the integers in a text, as Ints, whatever lies between them. In the second form a `-` is not
// a sign, so that 2-4 is a range.
#define parse_ints(text...) aoc_parse_ints(str_of(text), true)
#define parse_uints(text...) aoc_parse_ints(str_of(text), false)

// Moves the next integers of `*rest` into variables:  while (parse_next_ints(&rest, &x, &y)) ...
// Returns false if there are none left, and rejects the input if there are too few.
#define parse_next_ints(rest, ...) aoc_parse_next(rest, true, aoc_targets(__VA_ARGS__))
#define parse_next_uints(rest, ...) aoc_parse_next(rest, false, aoc_targets(__VA_ARGS__))

// Reads a whole text into 1 to 16 variables. In the pattern, a space stands for any run of spaces
// and line ends, {{ and }} for a brace, and each {} for the next variable, according to its type:
//
//     any integer   {} an integer that fits    {1..9}, {0..}, {..9} one in that range
//     char          {} any ASCII character     {UDLR}, {a-z} one of those
//     Str           {} all up to the pattern's next words, or one word if only a space follows
//                                              {a-z0-9} as many of those as follow, at least one
#define parse_as(text, pattern, ...) \
    ((void)aoc_parse_pattern(str_of(text), pattern, true, aoc_targets(__VA_ARGS__)))

// The same, but says whether the text matches. If not, the first variables may have been set. An
// integer that does not fit its variable is still rejected.
#define parse_try(text, pattern, ...) \
    aoc_parse_pattern(str_of(text), pattern, false, aoc_targets(__VA_ARGS__))

// What the macros above expand to.

typedef bool AocNextPiece(Str *rest, Str separator, Str *piece);
AocNextPiece aoc_next_line AOC_LINK(next_line), aoc_next_block AOC_LINK(next_block);
AocNextPiece aoc_next_word AOC_LINK(next_word), aoc_next_field AOC_LINK(next_field);

#define aoc_each_piece(piece, text, next, separator)                                            \
    for (Str aoc_rest_##piece = str_of(text), aoc_separator_##piece = str_of(separator), piece; \
         next(&aoc_rest_##piece, aoc_separator_##piece, &piece);)

typedef enum {
    AOC_TO_INT8,
    AOC_TO_UINT8,
    AOC_TO_INT16,
    AOC_TO_UINT16,
    AOC_TO_INT32,
    AOC_TO_UINT32,
    AOC_TO_INT64,
    AOC_TO_UINT64,
    AOC_TO_CHAR,
    AOC_TO_STR
} AocTargetKind;

// The variables to fill. `kinds` has four bits for each, the first lowest.
typedef struct {
    void *const *pointers;
    ptrdiff_t count;
    uint64_t kinds;
    AocCaller caller;
} AocTargets;

// clang-format off
#define aoc_refuse_array(pointer) (void)sizeof(struct { int unused; _Static_assert( \
    !__builtin_types_compatible_p(__typeof__(pointer), char[]), "read a word into a Str"); })
#define aoc_kind(pointer) (uint64_t)_Generic((aoc_refuse_array(pointer), pointer), \
    signed char *: AOC_TO_INT8, unsigned char *: AOC_TO_UINT8, \
    short *: AOC_TO_INT16, unsigned short *: AOC_TO_UINT16, \
    int *: AOC_TO_INT32, unsigned *: AOC_TO_UINT32, \
    long *: sizeof(long) == 8 ? AOC_TO_INT64 : AOC_TO_INT32, long long *: AOC_TO_INT64, \
    unsigned long *: sizeof(long) == 8 ? AOC_TO_UINT64 : AOC_TO_UINT32, \
    unsigned long long *: AOC_TO_UINT64, char *: AOC_TO_CHAR, Str *: AOC_TO_STR, int: 0)
// clang-format on

#define aoc_kinds4(a, b, c, d) \
    (aoc_kind(a) | aoc_kind(b) << 4 | aoc_kind(c) << 8 | aoc_kind(d) << 12)
#define aoc_kinds(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, ...)                      \
    (aoc_kinds4(a, b, c, d) | aoc_kinds4(e, f, g, h) << 16 | aoc_kinds4(i, j, k, l) << 32 | \
     aoc_kinds4(m, n, o, p) << 48)
#define aoc_targets(...)                                                                      \
    (&(AocTargets){(void *[]){__VA_ARGS__}, sizeof((void *[]){__VA_ARGS__}) / sizeof(void *), \
                   aoc_kinds(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),    \
                   AOC_HERE})

Str aoc_separator(Str separator, AocCaller caller) AOC_LINK(separator);
Strs aoc_pieces(Str text, AocNextPiece *next, Str separator) AOC_LINK(pieces);
int64_t aoc_parse_int(Str text, int64_t least, int64_t most) AOC_LINK(parse_int);
Ints aoc_parse_ints(Str text, bool signs) AOC_LINK(parse_ints);
bool aoc_parse_next(Str *rest, bool signs, const AocTargets *targets) AOC_LINK(parse_next);
bool aoc_parse_pattern(Str text, const char *pattern, bool must, const AocTargets *targets)
    AOC_LINK(parse_pattern);
