#include "page/example_guess.h"

#include "base/text.h"
#include "markup.h"

#define MOVES "up 12\ndown 305\nup 7\n"

// The text of the guess and its answer, as "text=answer".
static Str guess_in(const char *part_one, const char *input) {
    Page page = page_of(text_format(ARTICLE("%s"), part_one));
    const CodeBlock *code = example_guess_first(&page, example_blocks(&page), str_of(input));
    if (!code) return str_of("none");
    return str_format("%.*s=%.*s", STR_ARG(code->text),
                      STR_ARG(example_guess_answer(&page, 1, code)));
}

static Str second_in(const char *part_two) {
    Page page = page_of(text_format(ARTICLE(PRE("up 1\n")) ARTICLE("%s"), part_two));
    const CodeBlock *code =
        example_guess_second(&page, example_blocks(&page), str_of("up 1\n"), str_of(MOVES));
    return code ? code->text : str_of("none");
}

START_TEST(a_block_is_its_exact_text) {
    assert_text(guess_in(PRE("  <em>a</em>&lt;\n\n b "), ""), "  a<\n\n b \n=");
    assert_text(guess_in(PRE(" \n") "<p>For example, <code>1</code>.</p>", ""), "none");
}

START_TEST(the_announced_block_beats_the_first) {
    assert_text(guess_in(PRE("a") PRE("b"), ""), "a\n=");
    assert_text(
        guess_in(PRE("a") "<p>For example:</p>" PRE("b") "<p>For example:</p>" PRE("c"), ""),
        "b\n=");
}

START_TEST(likeness_to_the_input_beats_both) {
    const char *part = "<p>For example:</p>" PRE("#.#\n") "<p>So:</p>" PRE("down 2\nup 4\n");
    assert_text(guess_in(part, ""), "#.#\n=");
    assert_text(guess_in(part, MOVES), "down 2\nup 4\n=");
}

START_TEST(the_answer_is_the_last_result_in_the_prose) {
    assert_text(guess_in(PRE("a")
                             RESULT("1") ", <em><code>2 * 3 = 6</code></em>, <code>7</code>" PRE(
                                 "<em>8</em>"),
                         ""),
                "a\n=6");
    assert_text(
        guess_in(PRE("a") "<p>" RESULT("x,y") ".</p><p><em>And after <code>9</code> days?</em>",
                 ""),
        "a\n=x,y");
    assert_text(guess_in(PRE("a") "<code>4</code>, so <em>5</em> in <em>all</em>", ""), "a\n=5");
    assert_text(guess_in(RESULT("1") PRE("a"), ""), "a\n=");
}

START_TEST(the_answers_of_other_examples_are_not_taken) {
    const char *first = "<p>For example:</p>" PRE("a") "<p>" RESULT("1") "</p>";
    const char *other = "<p>Here is a larger example:</p>" PRE("b") RESULT("2");
    assert_text(guess_in(text_format("%s%s", first, other), ""), "a\n=1");
}

START_TEST(part_two_has_its_own_only_if_it_brings_a_new_one) {
    assert_text(second_in("<p>Take a larger example:</p>" PRE("down 9\nup 8\n")), "down 9\nup 8\n");
    assert_text(second_in("<p>For example, again:</p>" PRE("down 9\nup 8\n")), "none");
    assert_text(second_in("<p>Take a larger example:</p>" PRE("#.#\n")), "none");
    assert_text(second_in("<p>For example:</p>" PRE("down <em>9</em>\n")), "none");
    assert_text(second_in("<p>For example:</p>" PRE("down 9\n") PRE("up 1\n")), "none");
}

START_TEST(any_guess_is_from_its_own_part) {
    Random random = {4};
    int guesses = 0;
    for (int round = 0; round < 1000; round++) {
        Page page = page_of(tag_soup(&random).data);
        CodeBlocks blocks = example_blocks(&page);
        const CodeBlock *first = example_guess_first(&page, blocks, tag_soup(&random));
        ck_assert_int_eq(first != NULL, blocks.len > 0 && blocks.items[0].part == 1);
        if (!first) continue;
        guesses++;
        ck_assert(first->part == 1 && str_ends(first->text, "\n"));
        const CodeBlock *second = example_guess_second(&page, blocks, first->text, (Str){0});
        ck_assert(!second || second->part == 2);
        for (int part = 1; part <= 2; part++)
            ck_assert(!str_contains(example_guess_answer(&page, part, first), "\n"));
    }
    ck_assert_int_gt(guesses, 100);
}

TEST_SUITE("example guess", a_block_is_its_exact_text, the_announced_block_beats_the_first,
           likeness_to_the_input_beats_both, the_answer_is_the_last_result_in_the_prose,
           the_answers_of_other_examples_are_not_taken,
           part_two_has_its_own_only_if_it_brings_a_new_one, any_guess_is_from_its_own_part)
