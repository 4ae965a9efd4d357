// Everything about flood but its search: reading, parameters, answers, the generator, the frames.
#include "support/support.h"

extern const AocDay flood;

static const char *answer(int part, const char *input, const char *params) {
    Solution solution = day_solve(&flood, part, input, params);
    ck_assert_msg(solution.text, "%s for\n%s", solution.error, input);
    return solution.text;
}

#define assert_rejected(input, params, expected_line, words)     \
    do {                                                         \
        Solution solution = day_solve(&flood, 1, input, params); \
        ck_assert_ptr_nonnull(solution.error);                   \
        assert_contains(solution.error, words);                  \
        ck_assert_int_eq(solution.line, expected_line);          \
    } while (0)

START_TEST(reads_every_way_of_writing_a_board) {
    static const char *const WAYS[] = {
        "123\n231\n312\n",
        "\xEF\xBB\xBF\r\n  123 \r\n\r\n\t231\t\r\n 312",
        "1 2 3\n2  3  1\n3 1 2\n",
        "1,2,3,\n2, 3, 1\n3 ,1,\t2\n",
        "1;2;3;\n2;3;1;\n3;1;2;\n",
        "1\t2\t3\n2\t3\t1\n3\t1\t2\t\n",
        "\"1\",'2',3\n2,\"3\",1\n'3','1','2'\n",
        "[[1,2,3],[2,3,1],[3,1,2]]",
        "[\n [\n  \"1\",\n\t\t\"2\",\n  \"3\"\n ],\n [2, 3, 1,],\n [3, 1, 2],\n]\n",
        "{{1, 2, 3},\n {2, 3, 1},\n {3, 1, 2}};\n",
        "((1,2,3),(2,3,1),(3,1,2))",
        "[[1 2 3]\n [2 3 1]\n [3 1 2]]\n",
        "[1, 2, 3]\n[2, 3, 1]\n[3, 1, 2]\n",
    };
    for (int i = 0; i < AOC_COUNT(WAYS); i++) assert_text(answer(2, WAYS[i], NULL), "2 3 1 2");
}

START_TEST(colors_are_names) {
    assert_text(answer(2, "7 0 00 99999999999999999999999 -1 red\n", NULL),
                "0 00 99999999999999999999999 -1 red");
    assert_text(answer(2, "aé€[\"\n", NULL), "é € [ \"");
    assert_text(answer(2, "red,\"light blue\",'a,b'\n", NULL), "\"light blue\" a,b");
    assert_text(answer(2, "[[7]]", NULL), "");
    assert_text(answer(2, "[[\"[\", ']', it's]]", NULL), "] it's");
    assert_text(answer(2, "(a) (b)\n", NULL), "(b)");
    assert_text(answer(2, "❤\uFE0F🟦\n🟦e\u0301\n", NULL), "🟦 e\u0301");
}

START_TEST(cells_overrides_the_format) {
    assert_text(answer(2, "10\n10\n", NULL), "0");
    assert_text(answer(2, "10\n20\n10\n", "cells=tokens"), "20 10");
    assert_text(answer(2, "a,b c\n", "cells=chars"), ", b \" \" c");
    assert_text(answer(2, "a\" b\n", "cells=chars"), "'\"' \" \" b");
}

START_TEST(starts_anywhere) {
    assert_text(answer(2, "12345\n", "start=0,4"), "4 3 2 1");
    assert_text(answer(2, "1\n2\n3\n", "start=2,0"), "2 1");
    assert_text(answer(2, "1111\n1121\n", "start=center"), "1");
}

START_TEST(a_line_can_be_a_board) {
    assert_text(answer(1, "123231312\n\n1111\n1223\n", "boards=lines"), "6");
    assert_text(answer(2, "123231312\n\n1111\n1223\n", "boards=lines"), "2 3 1 2\n\n2 3");
    assert_text(answer(2, "10 20 20 30\n", "boards=lines cells=tokens"), "20 30");
    assert_text(answer(1, repeated("1223\n", 1000).data, "boards=lines threads=3"), "2000");
}

START_TEST(rejects_bad_boards) {
    assert_rejected(" \n\n", NULL, 1, "blank");
    assert_rejected("123\n\n12\n123\n", NULL, 3, "this row has 2 cells where others have 3");
    assert_rejected("My board\n123\n231\n", NULL, 1, "title");
    assert_rejected("a,b\na,light blue\nb,a\n", NULL, 2, "needs quotes");
    assert_rejected("1,2,3\n1,,3\n", NULL, 2, "an empty cell");
    assert_rejected("1,2\n,1\n", NULL, 2, "an empty cell");
    assert_rejected("1,2\n1,2,,\n", NULL, 2, "an empty cell");
    assert_rejected("1\t2\n1\t\t2\n", NULL, 2, "an empty cell");
    assert_rejected("1,2\n1,\"\"\n", NULL, 2, "an empty cell");
    assert_rejected("1 2\n1 \"2\n1 2\"\n", NULL, 2, "a quote is never closed");
    assert_rejected("1 2\n\"1\"2 1\n", NULL, 2, "follows a closing quote");
    assert_rejected("1 2\n1 2]\n", NULL, 2, "a stray ']'");
    assert_rejected("12\n1\xFF\n", NULL, 2, "0xFF");
    assert_rejected("1 2\n1 2\xC2\xA0\n", NULL, 2, "U+00A0");
    assert_rejected("[[1,2],\n[3]\n,[1,2]]", NULL, 2, "ragged");
    assert_rejected("[[1,2],\n[3,4\n", NULL, 2, "never closed");
    assert_rejected("[[1,2],\n[3,4]\n", NULL, 2, "to end the list");
    assert_rejected("[[1,2]]\n,", NULL, 2, "after the list");
    assert_rejected("[[]]", NULL, 1, "an empty row");
    assert_rejected("[\"12\", \"21\"]", NULL, 1, "an inner list for each row");
    assert_rejected("1221\n12345\n", "boards=lines", 2, "5 is no square");
    assert_rejected("1221\n1 2 2 1 2\n", "boards=lines", 2, "cells=tokens");
}

START_TEST(rejects_bad_parameters) {
    assert_rejected("12\n21\n", "start=2,0", 1, "outside the board");
    assert_rejected("123123123\n1221\n", "boards=lines start=0,2", 2, "outside the board");
    assert_rejected("12\n", "start=0,-1", 1, "outside the board");
    assert_rejected("12\n", "start=1", 0, "ROW,COL or center");
    assert_rejected("12\n", "boards=rows", 0, "one or lines");
    assert_rejected("12\n", "cells=words", 0, "chars or tokens");
    assert_rejected("12\n", "time=-1", 0, "parameter time");
    assert_rejected("12\n", "memory=0", 0, "parameter memory");
    assert_rejected("12\n", "threads=257", 0, "from 1 to 256");
    assert_rejected("12\n", "speed=1", 0, "unknown parameter 'speed'");
}

START_TEST(a_board_has_at_most_a_mebicell) {
    const char *row = str_format("%s2\n", repeated("1", 1023).data).data;
    assert_text(answer(2, repeated(row, 1024).data, NULL), "2");
    assert_rejected(repeated(row, 1025).data, NULL, 1025, "the limit is 1048576 cells");
    assert_rejected(repeated("1", 1024 * 1024 + 1).data, NULL, 1, "the limit is 1048576 cells");
}

// `option` is "one" or "lines" for the parameter boards, or "chars" for cells.
static bool accepts(const char *input, const char *option, const char *given, const char *model) {
    AocHost host = {&(AocParam){str_eq(option, "chars") ? "cells" : "boards", option}, 1};
    Puzzle puzzle = {str_of(input), .host = &host};
    flood.prepare(&puzzle);
    return flood.check(&(AnswerCheck){&puzzle, 2, str_of(given), str_of(model)});
}

START_TEST(check_accepts_exactly_the_shortest_lists) {
    StrBuf accepted = {0};
    for (int n = 0; n < 243; n++) {
        Str list = str_format("%d %d %d %d %d", n / 81 + 1, n / 27 % 3 + 1, n / 9 % 3 + 1,
                              n / 3 % 3 + 1, n % 3 + 1);
        if (accepts("123\n312\n231\n", "one", list.data, "2 1 3 1 2"))
            strbuf_format(&accepted, "%s,", list.data);
    }
    assert_text(strbuf_str(&accepted), "2 1 3 1 2,2 1 3 2 1,2 3 2 1 3,2 3 2 3 1,"
                                       "3 1 2 1 3,3 1 2 3 1,3 2 3 1 2,3 2 3 2 1,");
    ck_assert(!accepts("123\n", "one", "2 3 1", "2 3"));
    ck_assert(!accepts("123\n", "one", "2 x", "2 3"));
    ck_assert(!accepts("123\n", "one", "2 3\n1", "2 3"));
    ck_assert(accepts("a,\"b c\",d\n", "one", "\"b c\" d", "\"b c\" d"));
    ck_assert(accepts("a\"b\"\n", "one", "\" b \"", "\" b \""));
    ck_assert(accepts("a\" b\n", "chars", "'\"' \" \" b", "'\"' \" \" b"));
    ck_assert(accepts("123132223\n1111\n", "lines", "3 2 3\n", "2 3 2"));
    ck_assert(!accepts("1223\n1223\n", "lines", "2 3\n3 2", "2 3\n2 3"));
}

START_TEST(generates_boards) {
    const char *board = day_generate(&flood, 1, 5, NULL);
    ck_assert_int_eq(grid_area(grid_parse(str_of(board), "1-6")), 25);
    assert_text(day_generate(&flood, 1, 5, NULL), board);
    ck_assert(!str_eq(day_generate(&flood, 2, 5, NULL), board));
    assert_text(answer(1, day_generate(&flood, 1, 5, "colors=1000000000"), NULL), "24");
}

static StrBuf frames;

// A cell is twice its colour's number, plus one if it is flooded.
static void note_frame(const ShowFrame *frame) {
    grid_each(p, frame->grid) strbuf_format(&frames, "%d", grid_at(frame->grid, p));
    strbuf_format(&frames, " %s; ", frame->caption);
}

START_TEST(shows_each_move) {
    Puzzle puzzle = {str_of("abc\n"), .host = &(AocHost){.on_frame = note_frame}};
    flood.prepare(&puzzle);
    flood.show(&puzzle);
    assert_text(strbuf_str(&frames), "124 move 0 of 2; 134 move 1 of 2; 135 move 2 of 2; ");
}

TEST_SUITE("flood", reads_every_way_of_writing_a_board, colors_are_names,
           cells_overrides_the_format, starts_anywhere, a_line_can_be_a_board, rejects_bad_boards,
           rejects_bad_parameters, a_board_has_at_most_a_mebicell,
           check_accepts_exactly_the_shortest_lists, generates_boards, shows_each_move)
