// An example of a puzzle: a code block, and the answers that the text gives for it.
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
