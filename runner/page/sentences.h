// A paragraph of a puzzle as sentences, each with the values that it highlights.
#pragma once

#include "page/code_blocks.h"

// How a value is marked up, in rising order of how surely it is a result.
typedef enum {
    MARKUP_CODE,     // a number as code, as the site writes any quantity
    MARKUP_EMPHASIS, // a number with emphasis: a result before 2020, or a constant of the rules
    MARKUP_BOTH,     // code with emphasis: the site's usual way of giving a result
} Markup;

// A number or a word that is marked up, and so may be a result.
typedef struct {
    Str text;
    Markup markup;
    bool is_concluded; // it follows "=", "total" or the like, so it sums up the values before it
    ptrdiff_t at;      // where its "#" is in the sentence's words
} Highlight;

typedef struct {
    // In lower case, with a space on both sides of every word and sign. A span of code is "#".
    const char *words;
    Vec(Highlight) values; // only those that have the sentence's highest markup
    bool quotes_list;      // it has a small input of its own as code, such as `4 9 5`
} Sentence;

typedef Vec(Sentence) Sentences;

Sentences sentences_of(const Block *paragraph);

// Those of the paragraph that stands right before a block, if there is one.
Sentences sentences_before(const Page *page, const CodeBlock *code);

// Whether `words` has one of the phrases, which are whole words separated by "|".
bool sentence_has(const char *words, const char *phrases);
