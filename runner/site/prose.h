// A puzzle's text, as blocks of styled spans.
#pragma once

#include "site/html.h"

typedef struct {
    Str text; // with single spaces, except in a BLOCK_CODE
    bool emphasised, code, struck;
    const char *link; // or NULL
} Span;

typedef enum { BLOCK_PARAGRAPH, BLOCK_HEADING, BLOCK_CODE } BlockKind;

typedef struct {
    BlockKind kind;
    int depth;   // the number of lists that it is in
    bool bullet; // it starts an item of a list
    Vec(Span) spans;
} Block;

typedef Vec(Block) Prose;

Prose prose_of(const Html *article);

// A block's text without its styles, NUL-terminated.
Str prose_text(const Block *block);

// Whether an empty line belongs before a block: it does, but for the first and within a list.
bool prose_has_gap(Prose prose, const Block *block);

// For a terminal: safe, wrapped to `columns`, and with emphasis in bold or else between asterisks.
Str prose_wrap(Prose prose, int columns, bool colour);

// As Markdown in which the site's text is never markup. Links are made absolute against the address
// of the site, and dropped unless they are http or https.
Str prose_markdown(Prose prose, const char *site_url, int year);
