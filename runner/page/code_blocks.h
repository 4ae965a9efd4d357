// The code blocks of a puzzle's page, and how much each looks like a puzzle input.
#pragma once

#include "page/page.h"

typedef struct {
    Str text; // with a final newline
    int part;
    const Block *block;
} CodeBlock;

typedef Vec(CodeBlock) CodeBlocks;

// Those of both parts, in order.
CodeBlocks example_blocks(const Page *page);

// How alike two texts are in form, from 0 to 1. It compares which kinds of character follow which.
double code_block_likeness(Str text, Str other);

// Whether a text has the form of `model`, and almost nothing that `model` lacks.
bool code_block_has_form_of(Str text, Str model);

// The same test, but a lenient one.
bool code_block_may_be_like(Str text, Str input);

// Whether a text shows the steps of a calculation, under labels such as "Initial state:" or "After
// 2 rounds:", or between empty lines. What the user's own input has too does not count. `input` may
// be empty.
bool code_block_is_trace(Str text, Str input);
