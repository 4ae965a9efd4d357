// Which code block of part 1 is most likely an example of the input.
#pragma once

#include "page/code_blocks.h"

// NULL if none can be. `input` is the user's own, or empty.
const CodeBlock *example_guess_first(const Page *page, CodeBlocks blocks, Str input);
