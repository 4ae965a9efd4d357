// One line of a program's output, split into tokens: words, numbers and lists such as 3,4.
#pragma once

#include <aoc/str.h>
#include <aoc/vec.h>

typedef struct {
    Str text;
    Str gap;        // the spaces and punctuation before it
    Str after;      // and those after it
    bool bracketed; // it stands between brackets of some kind

    // Set by "printout/marks.h"
    bool ignored; // it cannot be an answer
    bool doubted; // it is more likely a time, a count of lines or an example's answer
    bool is_time;
    int label; // 1 or 2 if the label of that part ends with this token
} Token;

typedef Vec(Token) Tokens;

// Only so much of the end of a line is split, so that memory does not grow with the output.
enum { TOKENS_LONGEST_LINE = 1 << 16 };

// Replaces the contents of `*tokens`. Their texts are views of the line.
void tokens_split(Str line, Tokens *tokens);

// The token at an index, or an empty one if there is none.
const Token *tokens_at(Tokens tokens, ptrdiff_t index);

// Whether a token and the next are pieces of one value, as in a+b, [A][B] or "ab, cd,ef".
bool tokens_are_joined(Tokens tokens, ptrdiff_t at);

// Whether a colon, an equals sign, an arrow or "is" comes before a token.
bool tokens_introduce(Tokens tokens, ptrdiff_t at);

// The piece of the line from one token to another.
Str tokens_span(Tokens tokens, ptrdiff_t first, ptrdiff_t last);

// ABC for single letters that are spread out, as in [A][B][C], and any other text as it is.
Str tokens_value_text(Str text);

// The piece of `text` from the start of a line up to `at`.
Str tokens_line_before(Str text, const char *at);

// Whether `word` is one of the words of `list`, which are in lower case and end with a space each.
bool token_is_in(Str word, const char *list);

// Whether a gap holds a colon, an equals sign or an arrow.
bool token_gap_introduces(Str gap);

// Whether the text is digits alone, perhaps after a minus sign.
bool token_is_integer(Str text);

// Whether the text is no ordinary word: "CMZ", "18f47a30" or "co,de,ka".
bool token_is_code(Str text);

// 31 for 31.000000, and any other text as it is.
Str token_without_zero_fraction(Str text);

// Whether the text is a number in the balanced base five of 2022/25, such as 2=-1=0.
bool token_is_base_five(Str text);
