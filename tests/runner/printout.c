#include <aoc/letters.h>

#include "base/text.h"
#include "base/words.h"
#include "printout/choices.h"
#include "printout/patterns.h"
#include "printout/printout.h"
#include "support/support.h"

// "31 29", with a ? after a guess and a - for an answer that was not found.
static const char *spelled(const PrintedAnswer answers[2], Parts parts) {
    Words words = {0};
    for (int i = 0; i < 2; i++) {
        if (!(parts & (i + 1))) continue;
        Str text = answers[i].text;
        vec_push(&words, text.data ? text_format("%s%s", text.data,
                                                 answers[i].reading == READING_CERTAIN ? "" : "?")
                                   : "-");
    }
    return words_join(words, " ");
}

static const char *read_day(const char *output, int day, Parts parts) {
    PrintedAnswer answers[2];
    printout_read(&(Printout){printout_plain(str_of(output)), {2022, day}, parts}, answers);
    return spelled(answers, parts);
}

typedef struct {
    const char *output, *answers;
} Sample;

static void check_samples(const Sample *samples, ptrdiff_t count, int day, Parts parts) {
    Words misread = {0};
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        const char *got = read_day(sample->output, day, parts);
        if (!str_eq(got, sample->answers))
            vec_push(&misread,
                     text_format("%s\n    gives %s, not %s", sample->output, got, sample->answers));
    }
    ck_assert_msg(misread.len == 0, "%.3000s", words_join(misread, "\n"));
}

#define CHECK_SAMPLES(day, parts, ...)                          \
    do {                                                        \
        const Sample samples[] = {__VA_ARGS__};                 \
        check_samples(samples, AOC_COUNT(samples), day, parts); \
    } while (0)

START_TEST(labels_decide) {
    static const char *const outputs[] = {
        "Part 1: 31\nPart 2: 29\n",
        "Part 2: 29\nPart 1: 31\n",
        "part one = 31\npart two = 29",
        "Puzzle 2: 29\nPuzzle 1: 31\n",
        "Puzzle 1, part 2: 29\nPuzzle 1, part 1: 31\n",
        "===PART2===\n29\n\n===PART1===\n31\n",
        "--- Part Two ---\n29\n--- Part One ---\n31\n",
        "== Part 2==\n29\n== Part 1==\n31\n",
        "[Part B] 29\n[Part A] 31\n",
        "p2=29 p1=31\n",
        "Part 1: 31, Part 2: 29\n",
        "part1=31,part2=29\n",
        "Answer 2: 29\nAnswer 1: 31\n",
        "Second star: 29\nFirst star: 31\n",
        "gold: 29\nsilver: 31\n",
        "12b: 29\n12a: 31\n",
        "Day 12.2: 29\nDay 12.1: 31\n",
        "2) 29\n1) 31\n",
        "Day12_Part2 -> 29\nDay12_Part1 -> 31\n",
        "29 is the answer to part 2\n31 is the answer to part 1\n",
        "29 (part 2)\n31 (part 1)\n",
        "The answer to part 1 is 31.\nThe answer to part 2 is 29.\n",
        "Part 1: the sum of those under 100000: 31\nPart 2: the top 3 together = 29\n",
        "Part 1: free at y=10: 31\nPart 2: at (14, 11): frequency: 29\n",
        "Part 1 (20 rounds): 31\nPart 2 (10000 rounds):\n29\n",
        "Part 1:\n> the marker is at 31\nPart 2:\n> the marker is at 29\n",
        "Solving part 1...\nPart 1: 31\nSolving part 2...\nPart 2: 29\n",
        "PART 1 RESULT\n31\nPART 2 RESULT\n29\nDONE\n",
        "Part 1: they meet on day 31\nPart 2: 29 bytes\n",
        "Part 1: 31.000000\nPart 2: 29.000000\n",
        "Part 1: 31 seconds\nPart 2: 29 minutes\n",
        "🎄 Part 1: **31** ⭐\r\n🎄 Part 2: \"29\" ⭐\r\n",
        "{\"part2\": 29, \"part1\": 31}\n",
    };
    Sample samples[AOC_COUNT(outputs)];
    for (int i = 0; i < AOC_COUNT(outputs); i++) samples[i] = (Sample){outputs[i], "31 29"};
    check_samples(samples, AOC_COUNT(samples), 12, BOTH_PARTS);
}

START_TEST(then_order_decides) {
    CHECK_SAMPLES(12, BOTH_PARTS, {"31 29\n", "31 29"}, {"31\n29", "31 29"}, {"31,29\n", "31 29"},
                  {"31, 29\n", "31 29"}, {"31/29\n", "31 29"}, {"(31, -29)\n", "31 -29"},
                  {"12: 31 29\n", "31 29"}, {"12 12\n", "12 12"}, {"Day 12: 12 29\n", "12 29"},
                  {"2022/12 31 29\n", "31 29"}, {"Part 1 and part 2: 31 29\n", "31 29"},
                  {"Steps: 31\nFewest steps: 29\n", "31 29"},
                  {"It takes 31 steps.\nThe best takes 29 steps.\n", "31 29"},
                  {"Advent of Code 2022 - Day 12: Hills\n31\n29\n", "31 29"},
                  {"The grid has 40 cells\n31\n29\n", "31 29"}, {"6,1\n7,3\n", "6,1 7,3"});
    CHECK_SAMPLES(2, BOTH_PARTS, {"2: 15 12\n", "15 12"}, {"02 15 12\n", "15 12"},
                  {"Day 2\n1: 15\n2: 12\n", "15 12"}, {"2\n4\n", "2 4"});
}

START_TEST(noise_does_not_count) {
    CHECK_SAMPLES(
        12, BOTH_PARTS, {"Time: 31 us, 29 ms\n", "- -"}, {"took 31ms and 29µs\n", "- -"},
        {"\033[1;32m31\033[0m \033[38;5;29m29\033[m\n", "31 29"},
        {"Part 1: \033[31m31\033[0m (5 ms)\nPart 2: 29 [0.25s]\nTotal time: 1.5 s\n", "31 29"},
        {"Part 1: 31\nPart 2: 29\nTime (ms) - Part1: 3, Part2: 4\n", "31 29"},
        {"Part 1 took 3 ms\nPart 2 took 4 ms\n31 29\n", "31 29"},
        {"Part 1: 31\nPart 1 time: 120\nPart 2: 29\nPart 2 time: 130\n", "31 29"},
        {"31\n29\nElapsed: 120\n", "31 29"}, {"31 29 in 2 seconds\n", "31 29"},
        {"Read 41 lines\nSum: 31\nBest: 29\n", "31 29"},
        {"DEBUG: part 1: 7\n[debug] 8\n31\n29\n", "31 29"}, {"10%\r50%\r31\n29\n", "31 29"},
        {"x=1 y=2\nPart 1: 31\nx=3\nPart 2: 29\nx=4\n", "31 29"},
        {"Part 1: 30 (expected 31)\nPart 2: expected 29, got 28\n", "30 28"});
}

START_TEST(text_can_be_an_answer) {
    CHECK_SAMPLES(5, BOTH_PARTS, {"05: CMZ MCD\n", "CMZ MCD"}, {"abcde\nfghij\n", "abcde fghij"},
                  {"Part 1: top crates = CMZ\nPart 2: the code is abcde\n", "CMZ abcde"},
                  {"Part 1: 7\nPart 2: co,de,ka\n", "7 co,de,ka"},
                  {"Part 1: 4,6,3\nPart 2: 18f47a30\n", "4,6,3 18f47a30"},
                  {"Part 1: 31\nPart 2: not solved yet\n", "31 -"},
                  {"Part 1: 31\nPart 2: TODO\n", "31 -"});
    CHECK_SAMPLES(25, BOTH_PARTS, {"25: 2=-1=0\n", "2=-1=0 -"},
                  {"Part 1: 4890 -> 2=-1=0\n", "2=-1=0 -"}, {"Part 1: SNAFU = 1=\n", "1= -"});
}

START_TEST(doubt_is_admitted) {
    CHECK_SAMPLES(12, BOTH_PARTS, {"31\n", "31? -"}, {"7 31 29\n", "31? 29?"},
                  {"1,234\n", "1? 234?"}, {"There are 250 elves.\nMost: 31\n", "250? 31?"},
                  {"Part 1: 3 elves carry 31\nPart 2: 29, visited: 500\n", "3? 29?"},
                  {"Part 1: 7\nPart 2: 8\nPart 1: 31\nPart 2: 29\n", "31? 29?"},
                  {"Part 1: 31\nPart 1: 29\n", "31? 29?"}, {"Part 1: 31\nvisited 500\n", "31 500?"},
                  {"Sum: 31\nPart 2: 29\n", "31? 29"}, {"size 7\nPart 1: 31\n", "31 -"},
                  {"Part 1: 1.5e+10\nPart 2: 29\n", "1.5e+10? 29"}, {"31\n2E+06\n", "31? 2E+06?"},
                  {"31,2e+06\n", "31? 2e+06?"}, {"", "- -"});
}

START_TEST(a_guess_passes_over_what_a_loop_printed) {
    const char *loop = repeated("step: 7 8\n", 5).data, *bare = repeated("7\n", 5).data;
    CHECK_SAMPLES(12, BOTH_PARTS, {text_format("%sSum: 31\n%sBest: 29\n", loop, loop), "31? 29?"},
                  {text_format("%sSum: 31\n%s29\n", bare, bare), "31? 29?"},
                  {text_format("%sSum: 31\n", loop), "31? -"}, {loop, "7? 8?"});
    CHECK_SAMPLES(12, 2, {text_format("%sIt takes 29 steps\n", loop), "29?"});
    CHECK_SAMPLES(25, BOTH_PARTS, {"1=\n2-\n2=-1=0\n", "2=-1=0? -"});
}

START_TEST(examples_and_ordinals_are_not_answers) {
    CHECK_SAMPLES(12, BOTH_PARTS, {"Test: 7\nResult: 31\n", "31? -"},
                  {"Example: 7\n31\nExample: 8\n29\n", "31 29"},
                  {"Part 1: 31\nTest part 1: 7\nPart 2: 29\nPart 2 (sample): 8\n", "31 29"},
                  {"Part 1: test 31\nPart 2: 29 (test: 8)\n", "31? 29"},
                  {"top #1 31\ntop #3 29\n", "31 29"}, {"Test 1: 31\nTest 2: 29\n", "31? 29?"},
                  {"first: 12\nsecond: 10\nthird: 7\nsum: 29\n", "7? 29?"});
}

START_TEST(a_program_may_be_for_one_part) {
    CHECK_SAMPLES(12, 2, {"29", "29"}, {"===PART2===\n29\n", "29"}, {"abcde\n", "abcde"},
                  {"Part 1: 31\nPart 2: 29\n", "29"}, {"Part 1: 29\n", "29?"}, {"7\n29\n", "29?"},
                  {"6,1\n", "6,1"}, {"The best of 3 is 29\n", "29"});
    CHECK_SAMPLES(12, 1, {"12: 31 29\n", "31?"});
}

static const char *drawn(const char *prefix, const char *lit, const char *dark) {
    Grid grid = letters_draw("HELP");
    StrBuf text = {0};
    grid_each(p, grid) {
        if (p.x == 0) strbuf_format(&text, "%s%s", p.y ? "\n" : "", prefix);
        strbuf_add(&text, grid_at(grid, p) == '#' ? lit : dark);
    }
    return strbuf_str(&text).data;
}

START_TEST(letters_are_read) {
    const char *plain = drawn("", "#", ".");
    CHECK_SAMPLES(
        10, BOTH_PARTS, {text_format("31\n%s\n", plain), "31 HELP"},
        {text_format("%s\n31\n", plain), "31 HELP"}, {plain, "- HELP"},
        {text_format("%s\ncycles: 240\nsum: 31\n", plain), "31? HELP?"},
        {text_format("Part 1: 31\nPart 2:\n%s\n", drawn("", "█", " ")), "31 HELP"},
        {text_format("Part 1: 31\nPart 2: %s\n", plain), "31 HELP"},
        {text_format("%s\n\nPart 1: 31\n", drawn("", "##", "  ")), "31 HELP"},
        {text_format("10: 31\n%s\n", drawn("10:  ", "#", " ")), "31 HELP"},
        {text_format("Part 1: 31\n########\n%s\n########\n", drawn("", "@", ".")), "31 HELP"});
    const char *stripes = str_trim(repeated("##..##..##..##..##..##..\n", 6)).data;
    PrintedAnswer answers[2];
    printout_read(&(Printout){str_format("31\n%s\n", stripes), {2022, 10}, BOTH_PARTS}, answers);
    assert_text(answers[1].text, str_trim(str_of(stripes)));
    assert_text(answers[1].picture, answers[1].text);
}

static const char *read_by(const char *output, const char *first, const char *second) {
    PrintedAnswer answers[2];
    Str plain = printout_plain(str_of(output));
    printout_read(&(Printout){plain, {2022, 1}, second ? BOTH_PARTS : 1, {first, second}}, answers);
    return spelled(answers, second ? BOTH_PARTS : 1);
}

START_TEST(a_pattern_replaces_the_rules) {
    const char *output = "best 7\nbest 31 of 40\n\033[1m<ab c>\033[0m\n";
    assert_text(read_by(output, "^best ([0-9]+)", "<.*>"), "31 <ab c>");
    assert_text(read_by(output, "worst (.*)", "x*"), "- -");
    assert_text(read_by(text_format("%s\n7\n", drawn("", "#", ".")), LETTERS_MARK, NULL), "HELP");
}

START_TEST(a_piece_of_a_value_is_never_certain) {
    CHECK_SAMPLES(5, 1, {"Top: [A][B][C]", "ABC?"}, {"Top: [A] [B] [C]", "ABC?"},
                  {"Top: [ab] [cd]", "[ab] [cd]?"}, {"Part 1: 12:30", "30?"},
                  {"Part 1: two_words/$HOME/21", "two_words/$HOME/21?"},
                  {"Part 1: aq, co,de,ka", "aq, co,de,ka?"}, {"Part 1: CMZ(9 ms)", "CMZ"},
                  {"Part 1: x=31", "31"}, {"Part 1: solving...CMZ", "CMZ"});
    CHECK_SAMPLES(5, BOTH_PARTS, {"Top: [A][B]\nTop: [C][D]", "AB? CD?"}, {"31|29", "31 29"});
}

static bool is_read_as(const char *output, const char *known) {
    PrintedAnswer answers[2];
    Str plain = printout_plain(str_of(output));
    printout_read(&(Printout){plain, {2022, 1}, 1, .known = {str_of(known)}}, answers);
    return answer_matches(answers[0].text, answers[0].picture, str_of(known));
}

START_TEST(a_known_answer_must_be_a_whole_value) {
    static const Sample whole[] = {{"Part 1: hello world", "hello world"},
                                   {"Part 1: password abcde after 31 tries", "abcde"},
                                   {"The word is \"abc\".", "abc"},
                                   {"Part 1: (3,4) after 7 steps", "(3,4)"},
                                   {"passes: 4\nvalid: 31/100", "31"},
                                   {"Top: C M Z", "CMZ"},
                                   {"said \"hello world\" in 3 steps", "hello world"},
                                   {"at 5,6, size 7", "5,6"},
                                   {"7 31.000000 5", "31"},
                                   {"Part 1:\n#.#\n.#.\ndone", "#.#\n.#."}};
    static const Sample pieces[] = {{"Part 1: aq,co,de,zz", "co,de"},
                                    {"Part 1: aq, co,de", "co,de"},
                                    {"Part 1: 4,6,3 in 5", "4,6"},
                                    {"Part 1: 6,1 in 5", "6"},
                                    {"Part 1: ab-cd", "cd"},
                                    {"Part 1: ab+cd", "ab"},
                                    {"Part 1: ab.cd", "cd"},
                                    {"Part 1: 1=-0-2", "0-2"},
                                    {"Part 1: one two three", "one two"},
                                    {"Part 1: XYZ (CMZ)", "CMZ"},
                                    {"Top: [A][B][C]", "A"},
                                    {"Top: A B C", "B"},
                                    {"-31 3.31 31,5 x31 310", "31"},
                                    {"#.#\n.#.\n#.#", "#.#\n.#."},
                                    {"#.#\n.#.#", "#.#\n.#."}};
    for (int i = 0; i < AOC_COUNT(whole); i++)
        ck_assert_msg(is_read_as(whole[i].output, whole[i].answers), "%s", whole[i].output);
    for (int i = 0; i < AOC_COUNT(pieces); i++)
        ck_assert_msg(!is_read_as(pieces[i].output, pieces[i].answers), "%s", pieces[i].output);
}

// The pattern is made for the answer in the first output, and must find the one in the second.
START_TEST(a_pattern_holds_for_another_input) {
    static const char *const samples[][4] = {
        {"best 31 of 40, worst 29 of 50", "31", "best -5 of 1, worst 7 of 2", "-5"},
        {"Board 3 had 7, so (a*b) = 31", "31", "x 1\nBoard 14 had 170, so (a*b) = 2380", "2380"},
        {"winner bob scored 31 in 4 ms", "31", "winner al scored 5 in 90 us", "5"},
        {"Sum:    31\nCount: 4", "31", "Sum:123456\nCount: 9", "123456"},
        {"31 steps\n29 cells\n4 walls", "31", "7 steps\n8 cells\n9 walls", "7"},
        {"Part 1: 3 hold 31\nPart 2: 3 hold 29", "31", "Part 2: 1 hold 2\nPart 1: 3 hold 4", "4"},
        {"new best 40\nnew best 31\nend 2", "31", "new best 9\nnew best 8\nnew best 7\nend 1", "7"},
        {"A:\nsum 31\nB:\nsum 29", "31", "sum 0\nA:\nsum 5\nB:\nsum 6", "5"},
        {"sum 31\n7\nsum 29", "31", "sum 5\n1\n2\nsum 6", "5"},
        {"7\n31\n29", "31", "1\n2\n3\n4", "3"},
        {"sum 7\nDelete: abc (size=31)", "31", "sum 1\nDelete: xy (size=5)", "5"},
        {"7 31 29", "31", "1 2 3", "2"},
        {"Top: [A][B][C]", "ABC", "Top: [W][X][Y][Z]", "WXYZ"},
        {"05: CMZ MCD 4", "MCD", "05: ABCD EFGH 12", "EFGH"},
        {"Message: hello world", "hello world", "Message: a long way", "a long way"},
    };
    for (int i = 0; i < AOC_COUNT(samples); i++) {
        Str plain = printout_plain(str_of(samples[i][0]));
        Choices offered = choices_to_offer(plain);
        const char *pattern = NULL;
        vec_each(choice, &offered) {
            if (str_eq(choice->text, samples[i][1]))
                pattern = patterns_make(plain, choice->place, str_of("dir abc\n12 resize\n"));
        }
        ck_assert_msg(pattern, "%s", samples[i][0]);
        ck_assert_msg(str_eq(read_by(samples[i][2], pattern, NULL), samples[i][3]), "%s", pattern);
    }
}

#define PICK(random, items) (items)[random_int(random, 0, AOC_COUNT(items) - 1)]

// However the labelled lines are spelled, ordered and surrounded, they give the same answers.
START_TEST(labelled_answers_survive_any_noise) {
    static const char *const labels[][2] = {{"Part 1: ", "Part 2: "},
                                            {"part one = ", "part two = "},
                                            {"=== PART 1 ===\n", "=== PART 2 ===\n"},
                                            {"Puzzle 1 -> ", "Puzzle 2 -> "}};
    static const char *const noise[] = {"",
                                        "Day 7\n",
                                        "Time: 31 us\n",
                                        "debug: 5 6\n",
                                        "\n",
                                        "Advent of Code 2022\n",
                                        "took 0.5 s\n"};
    static const char *const paints[] = {"", "\033[0m", "\033[1;31m"}, *const ends[] = {"", ".",
                                                                                        " (3 ms)"};
    Random random = {13};
    for (int round = 0; round < 2000; round++) {
        int64_t size = (int64_t)1 << random_int(&random, 1, 60), first = random_int(&random, 0, 1);
        int64_t values[2] = {random_int(&random, -size, size), random_int(&random, -size, size)};
        const char *const *label = PICK(&random, labels);
        StrBuf output = {0};
        for (int i = 0; i < 2; i++) {
            strbuf_add(&output, PICK(&random, noise));
            strbuf_format(&output, "%s%s", label[first ^ i], PICK(&random, paints));
            strbuf_format(&output, "%lld%s\n", (long long)values[first ^ i], PICK(&random, ends));
        }
        strbuf_add(&output, PICK(&random, noise));
        CHECK_SAMPLES(7, BOTH_PARTS,
                      {strbuf_str(&output).data,
                       text_format("%lld %lld", (long long)values[0], (long long)values[1])});
    }
}

START_TEST(answers_are_found_after_much_debugging_output) {
    const char *dump = repeated("x 1 2 3 4 5 6 7 8\n", 2000).data;
    assert_text(read_day(text_format("%sPart 1: 31\n%sPart 2: 29\n", dump, dump), 12, BOTH_PARTS),
                "31 29");
    assert_text(read_day(text_format("%s31\n29\n", dump), 12, BOTH_PARTS), "31 29");
}

TEST_SUITE("printout", labels_decide, then_order_decides, noise_does_not_count,
           text_can_be_an_answer, doubt_is_admitted, a_guess_passes_over_what_a_loop_printed,
           examples_and_ordinals_are_not_answers, a_program_may_be_for_one_part, letters_are_read,
           a_pattern_replaces_the_rules, a_piece_of_a_value_is_never_certain,
           a_known_answer_must_be_a_whole_value, a_pattern_holds_for_another_input,
           labelled_answers_survive_any_noise, answers_are_found_after_much_debugging_output)
