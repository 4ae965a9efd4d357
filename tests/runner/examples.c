#include "page/examples.h"

#include "base/text.h"
#include "base/words.h"
#include "markup.h"

#define SACKS "1000\n52\n234\n"
#define P(inside) "<p>" inside "</p>"
#define FIRST P("For example:") PRE("1\n2\n3\n") P("These weigh " RESULT("6") ".")

// Each example, as "[text on one line: part 1/part 2]".
static Str guessed(const char *input, const char *part_one, const char *part_two) {
    Page page = page_of(text_format(ARTICLE("%s") ARTICLE("%s"), part_one, part_two));
    Examples all = example_guess_all(&page, example_blocks(&page), str_of(input));
    StrBuf found = {0};
    vec_each(example, &all) {
        strbuf_format(&found, "[%s: %.*s/%.*s]",
                      words_replace(str_trim(example->code->text), "\n", " ").data,
                      STR_ARG(example->answers[0]), STR_ARG(example->answers[1]));
    }
    return strbuf_str(&found);
}

START_TEST(a_block_is_its_exact_text) {
    Page page = page_of(ARTICLE(PRE(" \n") PRE("  <em>a</em>&lt;\n\n b ")));
    CodeBlocks blocks = example_blocks(&page);
    ck_assert_int_eq(blocks.len, 1);
    assert_text(blocks.items[0].text, "  a<\n\n b \n");
}

START_TEST(the_first_example_has_the_form_of_the_input_and_is_announced) {
    assert_text(guessed("", PRE("a") PRE("b"), ""), "[a: /]");
    assert_text(guessed("", PRE("a") P("For example:") PRE("b"), ""), "[b: /]");
    assert_text(guessed(SACKS, P("For example:") PRE("#.#\n") P("So:") PRE("2\n4\n"), ""),
                "[2 4: /]");
    assert_text(guessed(SACKS, P("For example:") PRE("Initial state:\n1\n2\n"), ""), "");
    assert_text(guessed("1 2 3\n", PRE("1\n2\n"), ""), "");
}

START_TEST(the_answer_is_the_last_highlighted_value_of_the_part) {
    static const char *const CASES[][2] = {
        {P(RESULT("1") ", <em><code>2 * 3 = 6</code></em>, <code>7</code>") PRE("<em>8</em>"), "6"},
        {P(RESULT("x,y") ".") P("<em>And after <code>9</code> days?</em>"), "x,y"},
        {P(RESULT("7") " are marked with " RESULT("X") ", in <em>2</em> rows."), "7"},
        {P("<code>4</code>, so <em>5</em> in <em>all</em>"), "5"},
        {P(RESULT("7")) "<ul><li>One has " RESULT("2") "</ul>", ""},
    };
    for (int i = 0; i < AOC_COUNT(CASES); i++)
        assert_text(guessed("", text_format(PRE("a") "%s", CASES[i][0]), ""),
                    text_format("[a: %s/]", CASES[i][1]));
    assert_text(guessed("", P(RESULT("1")) PRE("a"), ""), "[a: /]");
    assert_text(guessed(SACKS, FIRST, P("It is " RESULT("3") " now.")), "[1 2 3: 6/3]");
    assert_text(guessed(SACKS, FIRST, P("There are <em>25</em> sleighs.")), "[1 2 3: 6/]");
}

START_TEST(an_earlier_example_gets_the_last_value_before_the_next) {
    const char *two = FIRST P("Take a larger example:") PRE("5\n7\n") P("It is " RESULT("12") ".");
    assert_text(guessed(SACKS, two, P("That gives " RESULT("7") ".")), "[1 2 3: 6/][5 7: 12/7]");
    assert_text(guessed(SACKS, FIRST, P("For example:") PRE("4\n9\n") P(RESULT("9"))),
                "[1 2 3: 6/][4 9: /9]");
    assert_text(
        guessed(SACKS, FIRST, P("Suppose we sort the list above:") PRE("3\n2\n") P(RESULT("3"))),
        "[1 2 3: 6/3]");
    assert_text(guessed(SACKS, FIRST P("Another example:") PRE("#.#\n"), ""), "[1 2 3: 6/]");
}

START_TEST(rows_that_are_worked_one_by_one_end_with_their_total) {
    static const char *const OPENINGS[] = {
        "The next row:", "For example, take this row:", "Consider the second row of the example:"};
    static const char *const ROWS[][2] = {{"2 3", "5"}, {"6 8", "14"}, {"11 1", "12"}};
    for (int i = 0; i < 2 * AOC_COUNT(OPENINGS); i++) {
        const char *part = P("For example:") PRE("2 3\n6 8\n11 1\n");
        for (int row = 0; row < AOC_COUNT(ROWS); row++)
            part = text_format("%s" P("%s") PRE("%s\n%s") P("It weighs " RESULT("%s") "."), part,
                               OPENINGS[i / 2], ROWS[row][0], i % 2 ? "0 0\n" : "", ROWS[row][1]);
        assert_text(
            guessed("10 20\n30 40\n", text_format("%s" P("In all, " RESULT("31") "."), part), ""),
            "[2 3 6 8 11 1: 31/]");
    }
}

START_TEST(a_map_that_is_redrawn_with_one_route_ends_with_the_sum) {
    static const char *const REDRAWN[] = {"##.\n.#.\n.##\n", "<em>#</em>...\n....\n...#\n",
                                          "#..\n..#\n"};
    const char *map = P("For example:") PRE("#..\n...\n..#\n") P("For example, one route:");
    const char *length = P("Its length is " RESULT("4") ". Here are other example lengths:");
    const char *others = "<ul><li>" RESULT("15") "<li>" RESULT("17") "</ul>";
    const char *sum = P("Their sum is " RESULT("90") ".");
    for (int i = 0; i < AOC_COUNT(REDRAWN); i++) {
        const char *part =
            text_format("%s" PRE("%s") "%s%s%s", map, REDRAWN[i], length, others, sum);
        assert_text(guessed("..#.\n#..#\n....\n", part, ""), "[#.. ... ..#: 90/]");
    }
}

START_TEST(any_guess_is_from_its_own_part) {
    Random random = {4};
    int guesses = 0;
    for (int round = 0; round < 1000; round++) {
        Page page = page_of(tag_soup(&random).data);
        CodeBlocks blocks = example_blocks(&page);
        Examples all = example_guess_all(&page, blocks, (Str){0});
        ck_assert_int_eq(all.len > 0, blocks.len > 0 && blocks.items[0].part == 1);
        if (all.len == 0) continue;
        guesses++;
        vec_push(&all, example_guess_as_only(&page, &vec_last(&blocks)));
        vec_each(example, &all) {
            ck_assert(example->code->part == 1 || !example->answers[0].data);
            for (int i = 0; i < 2; i++) ck_assert(!str_contains(example->answers[i], "\n"));
        }
    }
    ck_assert_int_gt(guesses, 100);
}

TEST_SUITE("examples", a_block_is_its_exact_text,
           the_first_example_has_the_form_of_the_input_and_is_announced,
           the_answer_is_the_last_highlighted_value_of_the_part,
           an_earlier_example_gets_the_last_value_before_the_next,
           rows_that_are_worked_one_by_one_end_with_their_total,
           a_map_that_is_redrawn_with_one_route_ends_with_the_sum, any_guess_is_from_its_own_part)
