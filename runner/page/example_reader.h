// The state of reading a page for its examples. The subject is the example that the text is about.
// example_guess.c follows the subject through the blocks, and example_reader.c through sentences.
#pragma once

#include "page/example_wording.h"
#include "page/sentences.h"

typedef struct {
    const Page *page;
    Str input;
    const CodeBlock *first; // the likeliest example, or NULL
    bool ignores_others;    // no other block can be an example
    Examples examples;

    // Within one part
    int part;
    ptrdiff_t subject;       // an index into `examples`, or UNKNOWN_EXAMPLE
    bool is_in_rules;        // part 2 has not come to an example yet, so its numbers are constants
    bool follows_example;    // the latest block was an example, and no result has come since
    bool is_doubtful;        // a block since the subject may have been a new example
    const char *later_words; // as in Referents
    const char *questions;   // the words of the sentences that end with a question mark
    Vec(Markup) markups;     // of each example's answer
} ExampleReader;

// Gives a sentence's results to the examples that it is about. `is_item` says that it is in a list.
void example_reader_sentence(ExampleReader *reader, const Sentence *sentence, bool is_item);
