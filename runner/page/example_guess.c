// The page is read in order, as a person would read it. The reader keeps track of the example that
// the text is about, its subject, and gives each result to that one. The last result stands.
#include "page/example_guess.h"

#include <aoc/parse.h>
#include <aoc/strbuf.h>

#include "page/example_reader.h"

// An introduction no longer than this, such as "and this one:", only links two examples.
enum { LONGEST_LINK = 40 };

static bool looks_like_example(const ExampleReader *reader, Str text) {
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

// The words of the part's sentences that have `ending`, from the block `from` on.
static const char *words_from(const ExampleReader *reader, const Block *from, const char *ending) {
    StrBuf words = {0};
    vec_each(block, &reader->page->parts[reader->part - 1].prose) {
        if (block < from || block->kind != BLOCK_PARAGRAPH) continue;
        Sentences sentences = sentences_of(block);
        vec_each(sentence, &sentences) {
            if (str_ends(sentence->words, ending)) strbuf_add(&words, sentence->words);
        }
    }
    return strbuf_str(&words).data;
}

static void add_example(ExampleReader *reader, const CodeBlock *code, const char *introduction) {
    bool is_beside = reader->follows_example && strlen(introduction) <= LONGEST_LINK;
    reader->later_words = is_beside ? words_from(reader, code->block, "") : NULL;
    reader->subject = reader->examples.len;
    reader->is_in_rules = false;
    reader->follows_example = true;
    reader->is_doubtful = false;
    vec_push(&reader->examples, (Example){code, .introduction = introduction});
    vec_push(&reader->markups, MARKUP_CODE);
}

// A step of the working comes before the answer, and tends to keep the example's size.
static bool may_replace(const Example *subject, const CodeBlock *code) {
    Str text = subject->code->text;
    return subject->answers[0].data &&
           (text.len != code->text.len || parse_lines(text).len != parse_lines(code->text).len);
}

// An example needs no announcement if it is the first, if the one before has had its answer, or if
// the two stand side by side.
static bool may_be_next_example(const ExampleReader *reader, const char *words) {
    if (wording_continues_working(words)) return false;
    if (reader->examples.len == 0) return true;
    const Example *latest = &vec_last(&reader->examples);
    if (reader->follows_example)
        return strlen(words) <= LONGEST_LINK || wording_announces_several(latest->introduction);
    return (*words && latest->answers[reader->part - 1].data) ||
           (latest->answers[0].data && sentence_has(words, "this|these|here|following|new"));
}

// The example that a block repeats, in whole or, in part 2, as an excerpt.
static ptrdiff_t repeated_example(const ExampleReader *reader, const CodeBlock *code,
                                  const char *words) {
    bool may_be_excerpt = reader->part == 2 && str_contains(str_trim(code->text), "\n") &&
                          !wording_announces_example(words);
    vec_each(example, &reader->examples) {
        Str text = example->code->text;
        if (may_be_excerpt ? str_contains(text, code->text) : str_eq(text, code->text))
            return example - reader->examples.items;
    }
    return UNKNOWN_EXAMPLE;
}

// A block repeats an example, is a new one, or shows the working of the subject. If it is unclear
// which, the results after it belong to no example. `words` introduce it.
static void read_block(ExampleReader *reader, const CodeBlock *code, const char *words) {
    ptrdiff_t repeated = repeated_example(reader, code, words);
    const Example *subject =
        reader->subject == UNKNOWN_EXAMPLE ? NULL : &reader->examples.items[reader->subject];
    bool is_alike = looks_like_example(reader, code->text);
    bool looks_back = has_emphasis(code->block) || wording_looks_back(words);
    bool opens_part_two =
        reader->is_in_rules && !wording_looks_back(words) && (is_alike || !looks_back);
    bool is_announced = wording_announces_example(words);
    bool extends_subject = subject && str_starts(code->text, subject->code->text);
    bool is_new =
        is_announced ||
        (!looks_back && (opens_part_two || extends_subject || may_be_next_example(reader, words)));
    bool is_example = code == reader->first || (is_alike && is_new);

    if (repeated != UNKNOWN_EXAMPLE) {
        reader->subject = repeated;
        reader->is_in_rules = reader->is_doubtful = false;
        reader->later_words = NULL;
    } else if (reader->ignores_others && code != reader->first) {
        // The subject stays.
    } else if (is_example || wording_turns_to_other_example(words)) {
        add_example(reader, code, words);
        vec_last(&reader->examples).is_unlike_input = !is_example;
        return;
    } else if (opens_part_two ||
               (is_announced && !looks_back && (reader->subject > 0 || reader->part == 2))) {
        reader->subject = UNKNOWN_EXAMPLE;
    } else if (is_alike && !looks_back && subject) {
        reader->is_doubtful |= may_replace(subject, code);
    }
    reader->follows_example = false;
}

// The last sentence of a paragraph may introduce the block after it, and then it is about that.
static void read_paragraph(ExampleReader *reader, const Block *paragraph, const CodeBlock *next) {
    Sentences sentences = sentences_of(paragraph);
    bool is_aside = false; // "For example, 3 + 4 is 7" illustrates a rule, and not the subject
    vec_each(sentence, &sentences) {
        const char *words = sentence->words;
        bool precedes_block = next && sentence == &vec_last(&sentences);
        bool introduces = precedes_block && (sentence->values.len == 0 || str_ends(words, ": "));
        bool works_on_quoted_list =
            introduces && sentence->quotes_list && reader->examples.len == 0;
        if (introduces && !works_on_quoted_list)
            read_block(reader, next, words);
        else if (wording_turns_to_other_example(words))
            reader->subject = UNKNOWN_EXAMPLE;
        is_aside = (is_aside || sentence_has(words, "for example|for instance")) &&
                   !reader->follows_example && !wording_mentions_example(words) &&
                   !wording_looks_back(words);
        bool only_introduces = introduces && reader->follows_example && sentence->values.len == 0;
        if (!is_aside && !only_introduces)
            example_reader_sentence(reader, sentence, paragraph->depth > 0);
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

static void read_part(ExampleReader *reader, CodeBlocks blocks, int part) {
    reader->part = part;
    reader->subject = main_example(reader->examples);
    reader->is_in_rules = part == 2;
    reader->follows_example = reader->is_doubtful = false;
    reader->later_words = NULL;
    vec_each(markup, &reader->markups) *markup = MARKUP_CODE;
    Prose prose = reader->page->parts[part - 1].prose;
    reader->questions = words_from(reader, prose.items, "? ");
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
    ExampleReader reader = {page, input, example_guess_first(page, blocks, input)};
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
    ExampleReader reader = {page, .first = only, .ignores_others = true};
    for (int part = 1; part <= page->part_count; part++) read_part(&reader, blocks, part);
    return reader.examples.len > 0 ? reader.examples.items[0] : (Example){only};
}
