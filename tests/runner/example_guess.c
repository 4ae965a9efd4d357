#include "page/example_guess.h"

#include "base/text.h"
#include "base/words.h"
#include "markup.h"

#define MOVES "up 12\ndown 305\nup 7\n"

#define SACKS "1000\n52\n234\n"
#define P(inside) "<p>" inside "</p>"
#define FIRST P("For example:") PRE("1\n2\n3\n") P("These weigh " RESULT("6") ".")

static Example example_of(Examples all, const CodeBlock *code) {
    vec_each(example, &all) {
        if (str_eq(example->code->text, code->text)) return *example;
    }
    ck_abort_msg("the likeliest block is not among the examples");
}

// The text of the likeliest example and its answer, as "text=answer".
static Str guess_in(const char *part_one, const char *input) {
    Page page = page_of(text_format(ARTICLE("%s"), part_one));
    CodeBlocks blocks = example_blocks(&page);
    const CodeBlock *code = example_guess_first(&page, blocks, str_of(input));
    if (!code) return str_of("none");
    Example example = example_of(example_guess_all(&page, blocks, str_of(input)), code);
    return str_format("%.*s=%.*s", STR_ARG(code->text), STR_ARG(example.answers[0]));
}

// The text of the example that part 2 brings.
static Str second_in(const char *part_two) {
    Page page = page_of(text_format(ARTICLE(PRE("up 1\n")) ARTICLE("%s"), part_two));
    Examples all = example_guess_all(&page, example_blocks(&page), str_of(MOVES));
    vec_each(example, &all) {
        if (example->is_worth_saving && example->code->part == 2) return example->code->text;
    }
    return str_of("none");
}

// Each example that would be saved, as "[text on one line: part 1/part 2]".
static Str saved_from(const char *part_one, const char *part_two) {
    Page page = page_of(text_format(ARTICLE("%s") ARTICLE("%s"), part_one, part_two));
    Examples all = example_guess_all(&page, example_blocks(&page), str_of(SACKS));
    StrBuf saved = {0};
    vec_each(example, &all) {
        if (!example->is_worth_saving) continue;
        strbuf_format(&saved, "[%s: %.*s/%.*s]",
                      words_replace(str_trim(example->code->text), "\n", " ").data,
                      STR_ARG(example->answers[0]), STR_ARG(example->answers[1]));
    }
    return strbuf_str(&saved);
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

START_TEST(each_answer_goes_to_its_own_block) {
    static const char *const BLOCKS[] = {
        P("For example:") PRE("1\n2\n3\n") P("Here is another example:") PRE("40\n60\n"),
        P("Here are two examples:") PRE("1\n2\n3\n") PRE("40\n60\n"),
        P("Here are two lists. One is:") PRE("1\n2\n3\n") P("and one is:") PRE("40\n60\n"),
    };
    static const char *const ANSWERS[] = {
        P("The first weighs " RESULT("6") ", the second " RESULT("100") "."),
        P("The second example weighs " RESULT("100") ". The first one weighs " RESULT("6") "."),
        P("That is <em>6</em> for the first and <em>100</em> for the second."),
        P("The former is " RESULT("6") "; the latter, " RESULT("100") "."),
        P("They weigh " RESULT("6") " and " RESULT("100") " respectively."),
        "<ul><li>The first: " RESULT("6") "<li>The second: " RESULT("100") "</ul>",
    };
    for (int i = 0; i < AOC_COUNT(BLOCKS); i++) {
        for (int k = 0; k < AOC_COUNT(ANSWERS); k++)
            assert_text(saved_from(text_format("%s%s", BLOCKS[i], ANSWERS[k]), ""),
                        "[1 2 3: 6/][40 60: 100/]");
        const char *unclear = P("We get " RESULT("100") " and " RESULT("6") ".");
        ck_assert(!str_contains(saved_from(text_format("%s%s", BLOCKS[i], unclear), ""), "6/"));
    }
    assert_text(
        saved_from(FIRST P("A second sleigh carries:") PRE("9\n") P(RESULT("9") " in all."), ""),
        "[1 2 3: 6/][9: 9/]");
    assert_text(
        saved_from(FIRST P("This larger example weighs " RESULT("12") ":") PRE("5\n7\n"), ""),
        "[1 2 3: 6/][5 7: 12/]");
}

START_TEST(of_examples_side_by_side_the_text_must_say_which) {
    static const char *const CASES[][2] = {
        {P("The first sleigh has " RESULT("6") ".") P("The second sleigh has " RESULT("9") "."),
         "[1 2 3: 6/][4 5: 9/]"},
        {P("This one has " RESULT("9") ". The earlier one has " RESULT("6") "."),
         "[1 2 3: 6/][4 5: 9/]"},
        {P("The small one has " RESULT("6") "."), "[1 2 3: /]"},
    };
    const char *blocks = P("For example:") PRE("1\n2\n3\n") P("Or:") PRE("4\n5\n");
    for (int i = 0; i < AOC_COUNT(CASES); i++)
        assert_text(saved_from(text_format("%s%s", blocks, CASES[i][0]), ""), CASES[i][1]);
}

START_TEST(an_ordinal_may_count_something_else) {
    assert_text(saved_from(FIRST P("Another example:") PRE("5\n7\n")
                               P("The first sack has " RESULT("5") ". In all, " RESULT("12") "."),
                           ""),
                "[1 2 3: 6/][5 7: 12/]");
}

START_TEST(part_two_says_which_of_several_it_means) {
    const char *two = FIRST P("Take a larger example:") PRE("5\n7\n") P("It is " RESULT("12") ".");
    assert_text(saved_from(two, P("The larger example gives " RESULT("7") ".")),
                "[1 2 3: 6/][5 7: 12/7]");
    assert_text(saved_from(two, P("The first gives " RESULT("3") ", the second " RESULT("7") ".")),
                "[1 2 3: 6/3][5 7: 12/7]");
    assert_text(saved_from(two, P("The example gives " RESULT("7") ".")), "[1 2 3: 6/][5 7: 12/]");
}

START_TEST(the_text_can_come_back_to_an_example) {
    const char *two = P("For example:") PRE("1\n2\n3\n") P("Here is a smaller example:") PRE("5\n")
        P("The larger example weighs " RESULT("6") ".");
    assert_text(saved_from(two, PRE("1\n2\n") P("So it is " RESULT("3") ".")), "[1 2 3: 6/3]");
    const char *table =
        P("Another example:") PRE("Kg\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11") P(RESULT("5"));
    assert_text(saved_from(FIRST, table), "[1 2 3: 6/]");
    assert_text(guess_in(P("The example above ends as:") PRE("1\n") P(RESULT("1")), SACKS), "none");
    assert_text(
        saved_from(PRE("1\n") P("Say <em>4</em>!") P("Here are more examples: " RESULT("5")), ""),
        "[1: /]");
}

START_TEST(a_new_block_of_part_two_keeps_its_answer) {
    static const char *const OPENINGS[] = {
        "",
        P("Suppose you have:"),
        P("Then the list is:"),
        P("Use the same rules as before on:"),
        P("The example above is too easy.") P("Try this list:"),
    };
    for (int i = 0; i < AOC_COUNT(OPENINGS); i++) {
        const char *rest = P("In this example, the heaviest is " RESULT("9") ".");
        assert_text(saved_from(FIRST, text_format("%s" PRE("4 9 5") "%s", OPENINGS[i], rest)),
                    "[1 2 3: 6/][4 9 5: /9]");
    }
    assert_text(
        saved_from(FIRST, P("Take these:") PRE("a=4 b=9") P("The example has " RESULT("9"))),
        "[1 2 3: 6/]");
    assert_text(
        saved_from(FIRST, P("Sort the example above:") PRE("3\n2\n1") P(RESULT("3") " wins")),
        "[1 2 3: 6/3]");
}

START_TEST(a_constant_of_the_rules_is_no_answer) {
    static const char *const RULES[] = {
        P("Now there are <em>25</em> sleighs."),
        P("The rules are the same as above, but there are " RESULT("25") " sleighs."),
        P("Repeat it <code>25</code> times."),
        P("Unlike in the example, there are " RESULT("25") " sleighs."),
        P("For example, " RESULT("25") " is a square."),
        P("What would the example weigh on " RESULT("25") " sleighs?"),
        P("The example needs more sleighs. There are <em>25</em> of them."),
    };
    for (int i = 0; i < AOC_COUNT(RULES); i++) {
        assert_text(saved_from(FIRST, RULES[i]), "[1 2 3: 6/]");
        assert_text(
            saved_from(FIRST, text_format("%s" P("The example gives " RESULT("3")), RULES[i])),
            "[1 2 3: 6/3]");
    }
    assert_text(saved_from(FIRST, P("The example was small. Now there are " RESULT("25") ".")),
                "[1 2 3: 6/]");
    assert_text(saved_from(FIRST P("Your real list has " RESULT("25") " sacks."), ""),
                "[1 2 3: 6/]");
}

START_TEST(a_setting_beside_the_example_is_no_answer) {
    static const char *const SETTINGS[] = {
        P("The example had one sleigh, but the elves have " RESULT("25") "."),
        P("Load the same example on " RESULT("25") " sleighs."),
        P("Each sack of the example is copied " RESULT("25") " times."),
        P("The example is small. Santa wants " RESULT("25") " sleighs."),
        P("The example is small. Multiply its weight by " RESULT("25") "."),
        P("Suppose that the sleigh in the example holds " RESULT("25") "."),
        P("Run the example for <em>25</em> days.") P("What is left after <code>25</code> days?"),
    };
    for (int i = 0; i < AOC_COUNT(SETTINGS); i++)
        assert_text(saved_from(FIRST, SETTINGS[i]), "[1 2 3: 6/]");
    assert_text(saved_from(FIRST, P("The example yields " RESULT("3") " pairs.")), "[1 2 3: 6/3]");
    assert_text(saved_from(FIRST, P("The example ends after " RESULT("3") " days.")
                                      P("How many days does yours take?")),
                "[1 2 3: 6/3]");
}

START_TEST(the_answer_of_another_list_is_not_the_examples) {
    static const char *const OTHERS[] = {
        P("Again, an example helps:") PRE("4\n9\n5"),
        P("The list has the same format as before:") PRE("4\n9\n5"),
        P("Forget the example above and take:") PRE("4\n9\n5"),
    };
    for (int i = 0; i < AOC_COUNT(OTHERS); i++)
        ck_assert(
            str_starts(saved_from(FIRST, text_format("%s" P("It gives " RESULT("9")), OTHERS[i])),
                       "[1 2 3: 6/]"));
    assert_text(
        saved_from(FIRST, P("The example is small. With <code>4 9 5</code> it is " RESULT("9"))),
        "[1 2 3: 6/]");
    assert_text(saved_from(FIRST PRE("40\n60") P("Total: " RESULT("100")), ""), "[1 2 3: /]");
    assert_text(saved_from(FIRST P("The other weighs " RESULT("100") "."), ""), "[1 2 3: /]");
    assert_text(saved_from(P("For example, <code>1,2,3</code> adds up so:") PRE("1\n3\n6")
                               P(RESULT("6")),
                           ""),
                "");
    assert_text(saved_from(P("For example, not <code>12345678901234567890123</code>:") PRE("1")
                               P(RESULT("6")),
                           ""),
                "[1: 6/]");
}

START_TEST(a_step_towards_the_answer_is_no_answer) {
    assert_text(guess_in(PRE("a") P("It has " RESULT("7") " red and " RESULT("5") " blue."), ""),
                "a\n=");
    assert_text(guess_in(PRE("a") "<ul><li>One has " RESULT("7") "</ul>", ""), "a\n=");
    assert_text(guess_in(PRE("a") P(RESULT("7") " are marked.") P(RESULT("X") " is a mark."), ""),
                "a\n=7");
}

START_TEST(a_trace_is_not_the_input) {
    static const char *const TRACES[] = {
        "Initial state:\n1\n2\n",
        "Initial state: 1\nAfter 1 day: 2\n",
        "== Round 1 ==\n1\n2\n",
    };
    for (int i = 0; i < AOC_COUNT(TRACES); i++) {
        const char *trace = text_format(P("For example:") PRE("%s") P(RESULT("3")), TRACES[i]);
        assert_text(guess_in(trace, SACKS), "none");
        assert_text(guess_in(trace, ""), "none");
        assert_text(guess_in(text_format(PRE("1\n2\n") "%s", trace), SACKS), "1\n2\n=3");
    }
    assert_text(guess_in(PRE("1\n2\n\n2\n3\n"), SACKS), "none");
    assert_text(guess_in(PRE("initial state: #.\n"), "initial state: .##.\n"),
                "initial state: #.\n=");
}

START_TEST(any_guess_is_from_its_own_part) {
    Random random = {4};
    int guesses = 0;
    for (int round = 0; round < 1000; round++) {
        Page page = page_of(tag_soup(&random).data);
        CodeBlocks blocks = example_blocks(&page);
        const CodeBlock *first = example_guess_first(&page, blocks, (Str){0});
        ck_assert_int_eq(first != NULL, blocks.len > 0 && blocks.items[0].part == 1);
        if (!first) continue;
        guesses++;
        ck_assert(first->part == 1 && str_ends(first->text, "\n"));
        Examples all = example_guess_all(&page, blocks, tag_soup(&random));
        vec_push(&all, example_guess_as_only(&page, blocks, &vec_last(&blocks)));
        vec_each(example, &all) {
            ck_assert(example->code->part == 1 || !example->answers[0].data);
            for (int i = 0; i < 2; i++) ck_assert(!str_contains(example->answers[i], "\n"));
        }
    }
    ck_assert_int_gt(guesses, 100);
}

TEST_SUITE("example guess", a_block_is_its_exact_text, the_announced_block_beats_the_first,
           likeness_to_the_input_beats_both, the_answer_is_the_last_result_in_the_prose,
           the_answers_of_other_examples_are_not_taken,
           part_two_has_its_own_only_if_it_brings_a_new_one, each_answer_goes_to_its_own_block,
           an_ordinal_may_count_something_else, of_examples_side_by_side_the_text_must_say_which,
           part_two_says_which_of_several_it_means, the_text_can_come_back_to_an_example,
           a_new_block_of_part_two_keeps_its_answer, a_constant_of_the_rules_is_no_answer,
           a_setting_beside_the_example_is_no_answer,
           the_answer_of_another_list_is_not_the_examples, a_step_towards_the_answer_is_no_answer,
           a_trace_is_not_the_input, any_guess_is_from_its_own_part)
