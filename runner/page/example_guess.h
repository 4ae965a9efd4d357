// Which code blocks of a page are examples, and what their answers are. These are only guesses. A
// wrong answer misleads more than a missing one, so in doubt an answer is left out.
#pragma once

#include "page/code_blocks.h"

typedef struct {
    const CodeBlock *code;
    Str answers[2];           // for part 1 and part 2; without one the `data` is NULL
    const char *introduction; // the words of the sentence before it
    bool is_unlike_input;     // the text calls it an example, but a day could not read it
    bool is_worth_saving;     // it has an answer, or is the best that its part offers
} Example;

typedef Vec(Example) Examples;

// The likeliest example of part 1, or NULL. `input` is the user's own, or empty.
const CodeBlock *example_guess_first(const Page *page, CodeBlocks blocks, Str input);

// Every block that reads as an example, in the order of the page and without repeats.
Examples example_guess_all(const Page *page, CodeBlocks blocks, Str input);

// The answers of a block, if the page is read as having no other example.
Example example_guess_as_only(const Page *page, CodeBlocks blocks, const CodeBlock *only);
