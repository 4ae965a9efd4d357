// Which code block of a page is the example, and what its answers are. These are only guesses.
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

// The likeliest example of part 1, or NULL. `input` is the user's own, or empty.
const CodeBlock *example_guess_first(const Page *page, CodeBlocks blocks, Str input);

// An example that part 2 brings in place of the one with the text `first`, or NULL.
const CodeBlock *example_guess_second(const Page *page, CodeBlocks blocks, Str first, Str input);

// A part's answer for an example. Without one the `data` is NULL.
Str example_guess_answer(const Page *page, int part, const CodeBlock *example);
