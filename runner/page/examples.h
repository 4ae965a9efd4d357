// The code blocks of a puzzle's page, which of them are examples, and what their answers are. The
// last two are only guesses.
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

typedef struct {
    const CodeBlock *code;
    Str answers[2]; // for part 1 and part 2; without one the `data` is NULL
} Example;

typedef Vec(Example) Examples;

// The examples in the order of the page. `input` is the user's own, or empty.
Examples example_guess_all(const Page *page, CodeBlocks blocks, Str input);

// The answers that the text gives for a block, assuming that it is the page's only example.
Example example_guess_as_only(const Page *page, const CodeBlock *only);
