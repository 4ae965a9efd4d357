// The page is read in order, as a person would read it. The reader keeps track of the example that
// the text is about, its subject, and gives each result to that one. The last result stands.
#include "page/example_guess.h"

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
    ptrdiff_t subject;   // an index into `examples`, or UNKNOWN_EXAMPLE
    bool is_rules;       // part 2 has not come to an example yet, so its numbers are constants
    bool is_list;        // the latest block was an example, and no result has come since
    bool is_doubtful;    // a block since the subject may have been a new example
    Vec(Markup) markups; // of each example's answer
} Reader;

static bool looks_like_example(const Reader *reader, Str text) {
    return !code_block_is_trace(text, reader->input) &&
           (code_block_has_form_of(text, reader->input) ||
            (reader->first && code_block_has_form_of(text, reader->first->text)));
}

static bool has_emphasis(const Block *block) {
    vec_each(span, &block->spans) {
        if (span->emphasised) return true;
    }
    return false;
}

static void add_example(Reader *reader, const CodeBlock *code, const char *introduction) {
    reader->subject = reader->examples.len;
    reader->is_rules = false;
    reader->is_list = true;
    reader->is_doubtful = false;
    vec_push(&reader->examples, (Example){code, .introduction = introduction});
    vec_push(&reader->markups, MARKUP_CODE);
}

// A step of the working comes before the answer, and tends to keep the example's size.
static bool may_replace(const Example *subject, const CodeBlock *code) {
    return subject->answers[0].data && subject->code->text.len != code->text.len;
}

// An example needs no announcement if it is the first, if the one before has had its answer, or if
// the two stand side by side.
static bool may_be_next_example(const Reader *reader, const char *words, bool follows_example) {
    enum { LONGEST_LINK = 40 }; // such as "and this one:"
    if (wording_continues_working(words)) return false;
    if (reader->examples.len == 0) return true;
    const Example *latest = &vec_last(&reader->examples);
    if (follows_example)
        return strlen(words) <= LONGEST_LINK || wording_announces_several(latest->introduction);
    return (*words && latest->answers[reader->part - 1].data) ||
           (latest->answers[0].data && sentence_has(words, "this|these|here|following|new"));
}

// A block repeats an example or a part of one, is a new one, or shows the working of the subject.
// If it is unclear which, the results after it belong to no example. `words` introduce it.
static void read_block(Reader *reader, const CodeBlock *code, const char *words) {
    bool follows_example = reader->is_list;
    reader->is_list = false;
    vec_each(example, &reader->examples) {
        bool is_excerpt = str_contains(example->code->text, code->text) &&
                          str_contains(str_trim(code->text), "\n") &&
                          !wording_announces_example(words) && reader->part == 2;
        if (!is_excerpt && !str_eq(example->code->text, code->text)) continue;
        reader->subject = example - reader->examples.items;
        reader->is_rules = reader->is_doubtful = false;
        return;
    }
    if (reader->ignores_others && code != reader->first) return;

    bool is_alike = looks_like_example(reader, code->text);
    bool looks_back = has_emphasis(code->block) || wording_looks_back(words);
    bool opens_part_two = reader->is_rules && !looks_back;
    bool is_announced = wording_announces_example(words);
    bool is_next = !looks_back && may_be_next_example(reader, words, follows_example);
    const Example *subject =
        reader->subject == UNKNOWN_EXAMPLE ? NULL : &reader->examples.items[reader->subject];
    bool extends_subject = subject && !looks_back && str_starts(code->text, subject->code->text);
    bool is_new = is_announced || is_next || opens_part_two || extends_subject;
    if (code == reader->first || (is_alike && is_new)) {
        add_example(reader, code, words);
    } else if (wording_turns_to_other_example(words)) {
        add_example(reader, code, words); // so that the text can refer to it
        vec_last(&reader->examples).is_unlike_input = true;
    } else if (opens_part_two ||
               (is_announced && !looks_back && (reader->subject > 0 || reader->part == 2))) {
        reader->subject = UNKNOWN_EXAMPLE;
    } else if (is_alike && !looks_back && subject) {
        reader->is_doubtful |= may_replace(subject, code);
    }
}

// An empty value withdraws the answer so far.
static void set_answer(Reader *reader, ptrdiff_t index, Value value) {
    if (index == UNKNOWN_EXAMPLE || value.markup < reader->markups.items[index]) return;
    reader->examples.items[index].answers[reader->part - 1] = value.text;
    reader->markups.items[index] = value.markup;
}

// The result of a sentence about the subject. Values in a list, or several side by side, are only
// steps towards an answer that the text does not highlight.
static void read_result(Reader *reader, const Sentence *sentence, bool is_named, bool is_item) {
    Value value = vec_last(&sentence->values);
    bool is_about_example = is_named || wording_mentions_example(sentence->words);
    bool is_alone = sentence->values.len == 1 || value.is_concluded;
    if (value.markup == MARKUP_CODE && is_about_example && value.is_concluded &&
        sentence_has(sentence->words, "answer"))
        value.markup = MARKUP_EMPHASIS;
    if (value.markup == MARKUP_CODE &&
        (!is_about_example || sentence_has(sentence->words, "if|suppose")))
        is_alone = false;
    if (value.markup == MARKUP_EMPHASIS && reader->part == 2 && !is_about_example &&
        !reader->is_list)
        is_alone = false;
    if (!is_alone || ((is_item || reader->is_doubtful) && !is_named)) value.text = (Str){0};
    set_answer(reader, reader->subject, value);
}

// A page that gives results as emphasised code uses emphasis alone for other things.
static void forget_weak_answers(Reader *reader) {
    for (ptrdiff_t i = 0; i < reader->examples.len; i++)
        if (reader->markups.items[i] == MARKUP_EMPHASIS)
            set_answer(reader, i, (Value){.markup = MARKUP_EMPHASIS});
}

static void read_sentence(Reader *reader, const Sentence *sentence, bool is_item) {
    const char *words = sentence->words;
    if (wording_is_about_real_input(words)) return;
    ExampleIndices named = wording_named_examples(words, reader->examples);
    if (named.len == 0 && sentence_has(words, "respectively") && reader->examples.len > 1 &&
        reader->is_list)
        for (ptrdiff_t i = 0; i < reader->examples.len; i++) vec_push(&named, i);
    if (named.len > 0 || wording_mentions_example(words) ||
        (wording_looks_back(words) && sentence_has(words, "for example|using|given|consider")))
        reader->is_rules = false;

    if (named.len > 0) reader->subject = named.items[0];
    for (ptrdiff_t i = 0; i < named.len; i++)
        if (named.items[i] != reader->subject) reader->subject = UNKNOWN_EXAMPLE;
    if (reader->is_rules || sentence->values.len == 0) return;
    if (sentence->values.items[0].markup == MARKUP_BOTH) forget_weak_answers(reader);
    if (reader->subject != UNKNOWN_EXAMPLE)
        read_result(reader, sentence, named.len > 0, is_item);
    else if (named.len == sentence->values.len)
        for (ptrdiff_t i = 0; i < named.len; i++)
            set_answer(reader, named.items[i], sentence->values.items[i]);
    reader->is_list = false;
}

// The last sentence of a paragraph may introduce the block after it, and then it is about that.
static void read_paragraph(Reader *reader, const Block *paragraph, const CodeBlock *next) {
    Sentences sentences = sentences_of(paragraph);
    bool is_aside = false; // "For example, 3 + 4 is 7" illustrates a rule, and not the subject
    vec_each(sentence, &sentences) {
        const char *words = sentence->words;
        bool precedes_block = next && sentence == &vec_last(&sentences);
        bool introduces = precedes_block && (sentence->values.len == 0 || str_ends(words, ": "));
        if (introduces)
            read_block(reader, next, words);
        else if (wording_turns_to_other_example(words))
            reader->subject = UNKNOWN_EXAMPLE;
        is_aside = (is_aside || sentence_has(words, "for example|for instance")) &&
                   !reader->is_list && !wording_mentions_example(words) &&
                   !wording_looks_back(words);
        bool only_introduces = introduces && reader->is_list && sentence->values.len == 0;
        if (!is_aside && !only_introduces) read_sentence(reader, sentence, paragraph->depth > 0);
        if (precedes_block && !introduces) read_block(reader, next, "");
    }
}

// Part 2 goes back to the example of part 1, if there is no doubt which that is.
static ptrdiff_t main_example(Examples examples) {
    ptrdiff_t answered = 0, found = 0;
    vec_each(example, &examples) {
        if (!example->answers[0].data) continue;
        found = example - examples.items;
        answered++;
    }
    return answered == 1 || examples.len == 1 ? found : UNKNOWN_EXAMPLE;
}

static const CodeBlock *code_at(CodeBlocks blocks, const Block *block) {
    vec_each(code, &blocks) {
        if (code->block == block) return code;
    }
    return NULL;
}

static void read_part(Reader *reader, CodeBlocks blocks, int part) {
    reader->part = part;
    reader->subject = main_example(reader->examples);
    reader->is_rules = part == 2;
    reader->is_list = reader->is_doubtful = false;
    vec_each(markup, &reader->markups) *markup = MARKUP_CODE;
    Prose prose = reader->page->parts[part - 1].prose;
    vec_each(block, &prose) {
        const CodeBlock *code = code_at(blocks, block);
        if (block->kind == BLOCK_PARAGRAPH)
            read_paragraph(reader, block,
                           block < &vec_last(&prose) ? code_at(blocks, block + 1) : NULL);
        else if (code && sentences_before(reader->page, code).len == 0)
            read_block(reader, code, "");
    }
}

Examples example_guess_all(const Page *page, CodeBlocks blocks, Str input) {
    Reader reader = {page, input, example_guess_first(page, blocks, input)};
    for (int part = 1; part <= page->part_count; part++) read_part(&reader, blocks, part);
    bool has_answer = false;
    vec_each(example, &reader.examples) {
        const CodeBlock *code = example->code;
        bool ends_part_two = code->part == 2 && !has_emphasis(code->block) &&
                             example - reader.examples.items == reader.subject;
        if (example->is_unlike_input) continue;
        example->is_worth_saving =
            example->answers[0].data || example->answers[1].data || ends_part_two;
        has_answer |= example->answers[0].data != NULL;
    }
    vec_each(example, &reader.examples) {
        if (!has_answer && reader.first && str_eq(example->code->text, reader.first->text))
            example->is_worth_saving = true;
    }
    return reader.examples;
}

Example example_guess_as_only(const Page *page, CodeBlocks blocks, const CodeBlock *only) {
    Reader reader = {page, .first = only, .ignores_others = true};
    for (int part = 1; part <= page->part_count; part++) read_part(&reader, blocks, part);
    return reader.examples.len > 0 ? reader.examples.items[0] : (Example){only};
}
