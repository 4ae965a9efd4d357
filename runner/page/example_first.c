#include "page/example_first.h"

#include "page/sentences.h"

// The weights here were chosen on real pages; docs/site.md has the result.
static double merit_of(const Page *page, const CodeBlock *code, Str input) {
    Sentences introduction = sentences_before(page, code);
    double announced = 0;
    vec_each(sentence, &introduction) {
        if (sentence_has(sentence->words, "for example")) announced = 1;
        if (announced < 1 && sentence_has(sentence->words, "example|examples|suppose"))
            announced = 0.5;
    }
    return announced + 3 * code_block_likeness(code->text, input);
}

static bool may_be_input(Str text, Str input) {
    return !code_block_is_trace(text, input) &&
           (input.len == 0 || code_block_may_be_like(text, input));
}

static bool follows_from_example(const Page *page, const CodeBlock *code) {
    Sentences introduction = sentences_before(page, code);
    return introduction.len > 0 &&
           (vec_last(&introduction).quotes_list ||
            sentence_has(vec_last(&introduction).words, "the example above|the above example"));
}

const CodeBlock *example_guess_first(const Page *page, CodeBlocks blocks, Str input) {
    const double head_start = 0.25; // later blocks tend to be steps in working through the first
    const CodeBlock *best = NULL;
    double most = 0;
    vec_each(code, &blocks) {
        if (code->part != 1 || !may_be_input(code->text, input) || follows_from_example(page, code))
            continue;
        double merit = merit_of(page, code, input);
        if (best && merit <= most + head_start) continue;
        best = code;
        most = merit;
    }
    return best;
}
