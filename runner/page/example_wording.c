#include "page/example_wording.h"

#include "base/text.h"
#include "base/words.h"
#include "page/sentences.h"

#define LARGER "larger|bigger|longer|complex|complicated"
#define SMALLER "smaller|shorter|simpler"
#define COMPARATIVES LARGER "|" SMALLER

bool wording_looks_back(const char *words) {
    if (sentence_has(words, "an example|here is a|look at this|same format|same form|use :|take :"))
        return false;
    if (sentence_has(
            words,
            "same rule|same rules|same method|same process|same procedure|same way|rules above"))
        return sentence_has(words, "the example|same example|above example");
    return sentence_has(words, "above|same|again|earlier|original|previous example|from before|"
                               "as before|part 1|part one|the example|that example");
}

bool wording_turns_to_other_example(const char *words) {
    bool is_other = sentence_has(words, "another|other|more|new|different|some|few|a second|a "
                                        "third|" COMPARATIVES);
    bool is_presented = sentence_has(words, ":|here|consider|take|suppose");
    return is_other && is_presented && wording_mentions_example(words) &&
           !wording_looks_back(words) && !sentence_has(words, "in this example");
}

bool wording_announces_example(const char *words) {
    return wording_turns_to_other_example(words) ||
           (!wording_looks_back(words) &&
            sentence_has(words,
                         "for example|for instance|an example|example of|examples|take this|take "
                         "these|take a|try|use "
                         "this|use these|suppose|consider|"
                         "imagine|another|this one|given this|given these|given the following"));
}

bool wording_announces_several(const char *words) {
    return sentence_has(words,
                        "two examples|three examples|are two|are three|these two|these three");
}

bool wording_mentions_example(const char *words) {
    return sentence_has(words_replace(str_of(words), " for example ", " ").data,
                        "example|examples");
}

bool wording_continues_working(const char *words) {
    return wording_looks_back(words) ||
           sentence_has(words, "after|then|next|finally|final|so|become|becomes|result|results|"
                               "resulting|produce|produces|step|steps|round|rounds|this example|"
                               "as follows|continues|proceeds|would|sorted|order|"
                               "totals|sums");
}

bool wording_is_about_real_input(const char *words) {
    return sentence_has(words, "?|unlike|actual|actually|real|really|yours|your input|your puzzle|"
                               "than this example|than the example|than in|instead of|rather than");
}

bool wording_may_state_rule(const char *words) {
    if (sentence_has(words, "suppose|imagine|limit") && !sentence_has(words, "would|then"))
        return true;
    bool opens_so = str_starts(words, " now ") || str_starts(words, " your ") ||
                    str_starts(words, " this time ");
    return (opens_so || sentence_has(words, "are now|now has|now have|must|need to|at most")) &&
           !wording_mentions_example(words) && !sentence_has(words, "would|total");
}

bool wording_recalls_part_one(const char *words) {
    return sentence_has(words, "had|was|were") && !sentence_has(words, "now|would|still|if|is|are");
}

bool wording_names_other(const char *words) {
    return sentence_has(words, "the other|the second|before it|before that");
}

static bool is_one_of(const char *word, const char *choices) {
    return sentence_has(text_format(" %s ", word), choices);
}

static bool ends_with_one_of(Str words, const char *phrases) {
    for (Str rest = str_of(phrases); rest.len > 0;)
        if (str_ends(words, text_format(" %s ", str_cstr(str_cut(&rest, "|"))))) return true;
    return false;
}

bool wording_is_setting(const char *words, ptrdiff_t at, const char *questions) {
    Str before = {words, at}, after = str_of(words + at + strlen("# "));
    const char *unit = str_cstr(str_cut(&after, " "));
    if (ends_with_one_of(before, "by|# after")) return true;
    bool is_plural = at > 1 &&
                     str_ends(unit, "s") && // a verb follows a value that opens a sentence
                     !is_one_of(unit, "is|was|as");
    bool is_asked_for =
        sentence_has(questions, unit) && !sentence_has(questions, text_format("# %s", unit));
    bool is_announced = sentence_has(
        str_cstr(before), "total|answer|would|there are|only|gives|produces|leaves|up with");
    if (!is_plural || is_asked_for || is_announced) return false;
    return !wording_mentions_example(words) || str_eq(unit, "times") ||
           ends_with_one_of(before, "on|for|with|into|over|after");
}

// "first" is 0. UNKNOWN_EXAMPLE if the word is no ordinal.
static ptrdiff_t ordinal_of(const char *word, Examples so_far) {
    static const char *const ORDINALS[] = {"first", "second", "third", "fourth", "fifth", "sixth"};
    for (int i = 0; i < AOC_COUNT(ORDINALS); i++)
        if (str_eq(word, ORDINALS[i])) return i;
    if (str_eq(word, "former")) return 0;
    return str_eq(word, "last") || str_eq(word, "latter") ? so_far.len - 1 : UNKNOWN_EXAMPLE;
}

// In "the first weighs 6" the ordinal is an example, and in "the first elf has 6" it is not; unless
// the examples were introduced as elves, or stand side by side and are as many as the elves.
static bool ordinal_stands_for_example(const char *next, const Referents *referents) {
    Examples so_far = referents->so_far;
    if (so_far.len < 2) return false;
    bool is_verb = (str_ends(next, "s") && !str_ends(next, "ss")) ||
                   is_one_of(next, "would|will|can|only|now|still|also|just");
    if (is_verb || is_one_of(next, "#|,|.|:|;|and|one|of|to")) return true;
    const char *later = referents->later_words;
    if (sentence_has(later, text_format("first %s", next)) &&
        sentence_has(later, text_format("second %s", next)) &&
        sentence_has(later, text_format("third %s", next)) == (so_far.len > 2))
        return true;
    vec_each(example, &so_far) {
        if (sentence_has(example->introduction, text_format("%s|%ss|%ses", next, next, next)))
            return true;
    }
    return false;
}

// The only example that was introduced with a phrase, or UNKNOWN_EXAMPLE.
static ptrdiff_t introduced_as(const char *phrase, Examples so_far) {
    ptrdiff_t found = UNKNOWN_EXAMPLE, count = 0;
    vec_each(example, &so_far) {
        if (!sentence_has(example->introduction, phrase)) continue;
        found = example - so_far.items;
        count++;
    }
    return count == 1 ? found : UNKNOWN_EXAMPLE;
}

// Of two examples, the larger is also the one that was not called smaller. Of "a slightly larger
// example" and "an even larger example", only the word before tells which.
static ptrdiff_t described_as(const char *before, const char *comparative, Examples so_far) {
    if (so_far.len == 1) return 0;
    ptrdiff_t found = introduced_as(comparative, so_far);
    ptrdiff_t opposite = introduced_as(is_one_of(comparative, LARGER) ? SMALLER : LARGER, so_far);
    if (found >= 0) return found;
    if (so_far.len == 2 && opposite >= 0) return 1 - opposite;
    return introduced_as(text_format("%s %s", before, comparative), so_far);
}

// "The earlier example" is clear only if there is one, or one besides the example at hand.
static ptrdiff_t earlier_example(const Referents *referents) {
    Examples so_far = referents->so_far;
    bool is_clear =
        so_far.len == 1 || (so_far.len == 2 && so_far.items[1].code->part == referents->part);
    return is_clear ? 0 : UNKNOWN_EXAMPLE;
}

ExampleIndices wording_named_examples(const char *words, const Referents *referents) {
    Examples so_far = referents->so_far;
    Words all = {0};
    for (Str rest = str_of(words); rest.len > 0;) vec_push(&all, str_cstr(str_cut(&rest, " ")));
    words_add(&all, ".", ".");
    ExampleIndices named = {0};
    for (ptrdiff_t i = 1; i + 2 < all.len; i++) {
        const char *word = all.items[i], *next = all.items[i + 1];
        ptrdiff_t ordinal = ordinal_of(word, so_far);
        bool is_example = str_eq(next, "example") || str_eq(all.items[i + 2], "example");
        if (ordinal >= 0 && is_one_of(all.items[i - 1], "the|and") &&
            (is_example || ordinal_stands_for_example(next, referents)))
            vec_push(&named, ordinal < so_far.len ? ordinal : UNKNOWN_EXAMPLE);
        else if (is_one_of(word, COMPARATIVES) && str_eq(next, "example"))
            vec_push(&named, described_as(all.items[i - 1], word, so_far));
        else if (is_one_of(word, "earlier|previous|original") && is_one_of(next, "example|one"))
            vec_push(&named, earlier_example(referents));
    }
    return named;
}
