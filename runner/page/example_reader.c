#include "page/example_reader.h"

// An empty value withdraws the answer so far.
static void set_answer(ExampleReader *reader, ptrdiff_t index, Highlight value) {
    if (index == UNKNOWN_EXAMPLE || value.markup < reader->markups.items[index]) return;
    reader->examples.items[index].answers[reader->part - 1] = value.text;
    reader->markups.items[index] = value.markup;
}

// Whether a sentence's last value can be taken for the subject's answer. The weaker its markup, the
// more the words must say so.
static bool is_result(const ExampleReader *reader, const Sentence *sentence, bool is_named,
                      bool is_item) {
    const char *words = sentence->words;
    Highlight value = vec_last(&sentence->values);
    bool is_about_example = is_named || wording_mentions_example(words);
    // Values side by side, or in a list, are steps towards an answer that is not highlighted.
    if ((sentence->values.len > 1 && !value.is_concluded) || (is_item && !is_named)) return false;
    if (reader->part == 2 && !value.is_concluded &&
        wording_is_setting(words, value.at, reader->questions))
        return false;
    bool is_unclear =
        reader->is_doubtful || wording_may_state_rule(words) || wording_names_other(words) ||
        (sentence->quotes_list && !is_about_example) ||
        (reader->later_words && !sentence_has(words, "this|these|it|its|here|all|total"));
    if (is_unclear && !is_named) return false;
    if (value.markup == MARKUP_CODE) return is_about_example && !sentence_has(words, "if|suppose");
    return value.markup == MARKUP_BOTH || reader->part == 1 || is_about_example ||
           reader->follows_example;
}

// A value that is no result still shows that the one before it was not the last word.
static void read_result(ExampleReader *reader, const Sentence *sentence, bool is_named,
                        bool is_item) {
    Highlight value = vec_last(&sentence->values);
    if (!is_result(reader, sentence, is_named, is_item))
        value.text = (Str){0};
    else if (value.markup == MARKUP_CODE && value.is_concluded &&
             sentence_has(sentence->words, "answer"))
        value.markup = MARKUP_EMPHASIS;
    set_answer(reader, reader->subject, value);
}

// A page that gives results as emphasised code uses emphasis alone for other things.
static void forget_weak_answers(ExampleReader *reader) {
    for (ptrdiff_t i = 0; i < reader->examples.len; i++)
        if (reader->markups.items[i] == MARKUP_EMPHASIS)
            set_answer(reader, i, (Highlight){.markup = MARKUP_EMPHASIS});
}

void example_reader_sentence(ExampleReader *reader, const Sentence *sentence, bool is_item) {
    const char *words = sentence->words;
    if (wording_is_about_real_input(words) ||
        (reader->is_in_rules && wording_recalls_part_one(words)))
        return;
    ExampleIndices named = wording_named_examples(
        words, &(Referents){reader->examples, reader->part, reader->later_words});
    if (named.len == 0 && sentence_has(words, "respectively") && reader->examples.len > 1 &&
        reader->follows_example)
        for (ptrdiff_t i = 0; i < reader->examples.len; i++) vec_push(&named, i);
    if (named.len > 0 || wording_mentions_example(words) ||
        (wording_looks_back(words) && sentence_has(words, "for example|using|given|consider")))
        reader->is_in_rules = false;

    if (named.len > 0) reader->subject = named.items[0];
    for (ptrdiff_t i = 0; i < named.len; i++)
        if (named.items[i] != reader->subject) reader->subject = UNKNOWN_EXAMPLE;
    if (reader->is_in_rules || sentence->values.len == 0) return;
    if (sentence->values.items[0].markup == MARKUP_BOTH) forget_weak_answers(reader);
    if (reader->subject != UNKNOWN_EXAMPLE)
        read_result(reader, sentence, named.len > 0, is_item);
    else if (named.len == sentence->values.len)
        for (ptrdiff_t i = 0; i < named.len; i++)
            set_answer(reader, named.items[i], sentence->values.items[i]);
    reader->follows_example = false;
}
