// Which code blocks of a page are examples, and what their answers are. These are only guesses. A
// wrong answer misleads more than a missing one, so in doubt an answer is left out.
#pragma once

#include "page/example.h"
#include "page/example_first.h"

// Every block that reads as an example, in the order of the page and without repeats.
// `input` is the user's own, or empty.
Examples example_guess_all(const Page *page, CodeBlocks blocks, Str input);

// The answers that the text gives for a block, assuming that it is the page's only example.
Example example_guess_as_only(const Page *page, CodeBlocks blocks, const CodeBlock *only);
