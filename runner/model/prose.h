// A puzzle's text, as blocks of styled spans.
#pragma once

#include <aoc/str.h>
#include <aoc/vec.h>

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

// A block's text without its styles, NUL-terminated.
Str prose_text(const Block *block);

// Whether an empty line belongs before a block: it does, except before the first and within a list.
bool prose_has_gap(Prose prose, const Block *block);
