// Everything about flood but its search: reading, parameters, answers, the generator, the frames.
#include "../../days/flood/rows.h"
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
        ck_assert_msg(solution.error, "accepted:\n%s", input);   \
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

START_TEST(a_space_is_part_of_a_name_where_other_marks_separate) {
    static const char *const WAYS[] = {
        "light blue,dark red\ndark red,light blue\n",
        " light blue ; dark red ;\ndark red;\"light blue\"\n",
        "light blue\tdark red\ndark red \t light blue\n",
        "[[light blue, dark red],\n [dark red,\n  light blue]]\n",
    };
    for (int i = 0; i < AOC_COUNT(WAYS); i++)
        assert_text(answer(2, WAYS[i], NULL), "\"dark red\" \"light blue\"");
    assert_text(answer(2, "a,a\na,light blue\n", NULL), "\"light blue\"");
    assert_text(answer(2, "255 0 0,0 0 255\n0 0 255,255 0 0\n", NULL), "\"0 0 255\" \"255 0 0\"");
    assert_rejected("a,b,c\nlight blue,red\nc,b,a\n", NULL, 2, "a space is part of a name");

    static const char *const STILL_SEPARATED[] = {
        "1 2 3;\n2 3 1;\n3 1 2\n",
        "1 2 3\n2,3,1\n3\t1\t2\n",
        "1, 2 3\n2, 3, 1\n3, 1, 2\n",
        "1 \"2\",3\n2,3,1\n3,1;2\n",
        "[[1 2 3],\n\t[2 3\n\t\t1], [3 1 2]]",
    };
    for (int i = 0; i < AOC_COUNT(STILL_SEPARATED); i++)
        assert_text(answer(2, STILL_SEPARATED[i], NULL), "2 3 1 2");
    assert_text(answer(2, "red blue\nblue,red\n", NULL), "blue red");
    assert_text(answer(2, "1 2 2 1\n1,2,2,1\n", "boards=lines cells=tokens"), "2 1\n2 1");
    assert_text(answer(2, "a b,c,c,a b\n1 2 2 1\n", "boards=lines cells=tokens"), "c \"a b\"\n2 1");
}

START_TEST(refuses_to_cut_a_name_or_a_row_in_pieces) {
    assert_rejected("rgb(9,0,0) rgb(0,0,9)\nrgb(0,0,9) rgb(9,0,0)\n", NULL, 1, "needs quotes");
    assert_rejected("{1,2}\n{2,1}\n", NULL, 1, "outer brackets");
    assert_rejected("1,2,3;2,3,1;3,1,2\n", NULL, 1, "both commas and semicolons");
    assert_rejected("0,5;1,5\n1,5;0,5\n", NULL, 1, "both commas and semicolons");
    assert_text(answer(2, "\"0,5\";\"1,5\"\n", NULL), "1,5");
    assert_text(answer(2, ":( ( :)\n", NULL), "( :)");
}

START_TEST(reads_a_game_id) {
    static const char *const WAYS[] = {
        "4x4:0123123020113102,9\n",   "\n 4x4:0123123020113102 \n\n",
        "4:0123123020113102,9",       "4x4c4m5:0123123020113102,9\n",
        "\"4x4:0123123020113102,9\"", "https://example.org/flood.html#4x4:0123123020113102,9\n",
    };
    for (int i = 0; i < AOC_COUNT(WAYS); i++) assert_text(answer(1, WAYS[i], NULL), "6");
    assert_text(answer(1, WAYS[0], "cells=chars"), "6");
    // The width comes first.
    assert_text(answer(2, "3x2:010010,5\n", NULL), "1 0");
    assert_text(answer(1, "2x3:010010,5\n", NULL), "1");
    assert_text(answer(2, "3x2:012012,5\n", "start=0,2"), "1 0");
    assert_text(answer(2, "2x2:0110,5\n3x1:0A2,5\n", "boards=lines"), "1 0\nA 2");

    static const char *const SEEDS[] = {"12x12c6m5#123456\n", "12x12#123456\n", "12x12c6m5\n",
                                        "https://example.org/flood.html#12x12c6m5%23123456\n",
                                        "12x12c6m5#any words\n"};
    for (int i = 0; i < AOC_COUNT(SEEDS); i++) assert_rejected(SEEDS[i], NULL, 1, "random seed");
    assert_rejected("4x4:012312302011310,9\n", NULL, 1, "4 x 4, but lists 15 cells");
    assert_rejected("0x0:,9\n", NULL, 1, "lists 0 cells");
    assert_rejected("2x2: 0110, 9\n", NULL, 1, "game id");
    assert_rejected("Game ID: 2x2:0110,9\n", NULL, 1, "nothing else");
    assert_rejected("2x2:0110,9\nmine,too\n", NULL, 2, "nothing else");
    assert_rejected("2x2:0110,9\n2x2:0110,9\n", NULL, 2, "boards=lines");

    assert_text(answer(2, "1x1#\n1111\n", NULL), "x #");
    assert_text(answer(2, "1#1\n", NULL), "# 1");
    assert_text(answer(2, "1x1:\n", "cells=chars"), "x 1 :");
}

static const char *warning;

static void note_warning(AocCaller caller, const char *message) {
    (void)caller;
    warning = str_cstr(str_of(message));
}

// Each line of the input can draw a warning only once in a test.
static const char *warning_for(const char *input, const char *params) {
    aoc_on_warning(note_warning);
    warning = "";
    answer(1, input, params);
    return warning;
}

// A line draws only one warning, so each board starts on a later one.
static const char *on_a_new_line(Str board) {
    static int blank_lines;
    return str_format("%s%.*s\n", repeated("\n", ++blank_lines).data, STR_ARG(board)).data;
}

START_TEST(rows_on_one_line_are_not_taken_for_one_row) {
    assert_rejected("1 2 3; 2 3 1\n", NULL, 1, "several rows");
    assert_rejected("r g b, g b r, b r g\n", NULL, 1, "several rows");
    assert_text(answer(2, "\"1 2\";\"2 1\"\n", NULL), "\"2 1\"");
    assert_text(answer(2, "light blue,dark red\n", NULL), "\"dark red\"");

    parse_each_line(board, "123/231/312\n12|21\n1 2 / 2 1\n12\\n21\\n\n123 231 312\nRGB;GBR;BRG") {
        const char *input = on_a_new_line(board);
        assert_text(warning_for(input, "boards=one"), "");
        ck_assert_msg(strstr(warning_for(input, NULL), "one row"), "%s", input);
    }
    parse_each_line(board, "10 20\n100 200 300 400\nred tan red\n1/2/3\n12345\na|b")
        assert_text(warning_for(on_a_new_line(board), NULL), "");
}

START_TEST(the_bars_of_a_table_are_doubted) {
    assert_text(warning_for("|1|2|\n|2|3|\n", "prose=cells"), "");
    assert_text(warning_for("|-|-|\n-|-|-\n", NULL), "");
    assert_contains(warning_for("| 1 | 2 |\n| 2 | 3 |\n", NULL), "the bars are read as cells");
}

START_TEST(blank_lines_can_separate_boards) {
    const char *squares = "12\n21\n\n11\n12\n \n\n11\n11\n";
    assert_text(answer(2, squares, "boards=blocks"), "2 1\n2\n");
    assert_text(answer(1, squares, "boards=one"), "3");
    assert_rejected(squares, NULL, 4, "3 boards of 2 x 2 between blank lines, or one board of 6");
    assert_rejected(squares, NULL, 4, "boards=blocks for the first reading, or boards=one");
    assert_rejected("[1,2]\n[2,1]\n\n[1,2]\n[2,1]\n", NULL, 4, "boards=blocks");

    static const char *const SEVERAL[] = {"12\n21\n\n123\n231\n312\n",
                                          "[[1,2],[2,1]]\n\n[[1,2,3],\n[2,3,1],[3,1,2]]\n",
                                          "1,2\n2,1\n\n1 2 3\n2 3 1\n3 1 2\n"};
    for (int i = 0; i < AOC_COUNT(SEVERAL); i++) {
        assert_text(answer(2, SEVERAL[i], "boards=blocks"), "2 1\n2 3 1 2");
        assert_contains(day_solve(&flood, 1, SEVERAL[i], NULL).error, "boards=blocks");
    }
    assert_rejected("12\n21\n\n12\n2\n12\n", "boards=blocks", 5, "ragged");

    assert_text(warning_for("12\n\n21\n\n12\n\n21\n", NULL), "");
    assert_text(warning_for("1212\n2121\n\n1212\n2121\n", NULL), "");
    assert_text(warning_for("123\n231\n\n123\n231\n", "boards=one"), "");
    assert_contains(warning_for("123\n231\n\n123\n231\n", NULL), "line 4 of the input: the rows");
}

START_TEST(a_spreadsheets_empty_row_is_a_blank_line) {
    assert_text(answer(2, ",,\n1,2,3\n2,3,1\n3,1,2\n,,\n , ,\n", NULL), "2 3 1 2");
    assert_rejected("1;2\n2;1\n;\n1;2\n2;1\n", NULL, 4, "boards=blocks");
    assert_text(answer(1, "1;2\n2;1\n;\n1;2\n2;1\n", "boards=blocks"), "4");
    assert_rejected(",,\n,,\n", NULL, 1, "every cell is empty");
    assert_text(answer(2, "aa\n,,\n", "cells=chars"), ",");
}

START_TEST(warns_of_two_spellings_of_a_name) {
    static const char *const PAIRS[][2] = {{"red", "Red"},
                                           {"Red", "RED"},
                                           {"1", "1.00E+00"},
                                           {"red", "red."},
                                           {"dark red", "dark  red"}};
    assert_text(warning_for("a,A,aB,Ab,1,01,1.5,red,reds\n", NULL), "");
    assert_contains(warning_for("red,blue,Red\n", NULL), "'red' and 'Red' are read as two colours");
    for (int i = 0; i < AOC_COUNT(PAIRS); i++) {
        Names names = {0};
        for (int n = 0; n < 2; n++) names_id(&names, PAIRS[i][n]);
        ck_assert(doubt_spelling(&names, (int[2]){0}));
    }
}

START_TEST(refuses_titles_and_comments) {
    static const char *const TITLES[] = {
        "My flood board", "# three colours", "// by me",     "Level 1 easy",
        "size: 3 3",      "-- Easy --",      "this is mine", "Mein schönes Brett",
        "The red one",    "#made some time", "WHAT A MESS!", "Board 1 a",
        "# seed 3",
    };
    static const char *const BOARDS[] = {"1 2 3\n2 3 1\n3 1 2\n", "a b c\nb c a\nc a b\n",
                                         "1 2 3\n", "pink green blue\ngreen blue pink\n",
                                         "apple pear plum\nfig lemon melon\n"};
    for (int i = 0; i < AOC_COUNT(TITLES) * AOC_COUNT(BOARDS); i++) {
        const char *title = TITLES[i / AOC_COUNT(BOARDS)], *board = BOARDS[i % AOC_COUNT(BOARDS)];
        const char *above = str_format("%s\n%s", title, board).data;
        assert_rejected(above, NULL, 1, "a title or a comment");
        assert_rejected(str_format("%s%s\n", board, title).data, NULL, parse_lines(above).len,
                        "title");
        assert_text(warning_for(above, "prose=cells"), "");
    }
    assert_rejected("# my board\n# my rules\n1 2 3\n2 3 1\n", NULL, 1, "title");
    assert_rejected("hello little world\n1 2 3\n2 3 1\n", NULL, 1, "title");
    assert_rejected("моя новая доска\n1 2 3\n2 3 1\n", NULL, 1, "title");
    assert_rejected("left,middle,right\n1,2,3\n2,3,1\n", NULL, 1, "title");
    assert_rejected("\"col1\",\"col2\"\nred,blue\nblue,red\n", NULL, 1, "title");
    assert_rejected("1 2\n2 1\nthe end\n", NULL, 3, "title");
    assert_rejected("some other thing\nany other thing\n1 2 3\n2 3 1\n", NULL, 1, "title");
    assert_rejected("one more\nlone wolf\nlone star\n1 2\n2 1\n1 1\n", NULL, 1, "title");
    assert_rejected("Round 7\n1 2\n2 1\n", NULL, 1, "title");
    assert_rejected("hello\n12312\n23123\n", NULL, 1, "title");
    assert_rejected("Hello\nrgbrg\ngbrgb\n", NULL, 1, "title");
    assert_contains(warning_for("\n3x3\n123\n231\n312\n", NULL), "line 2 of the input: this row");
    assert_contains(warning_for("12\n21\n--\n12\n21\n", NULL), "line 3 of the input: this row");
    assert_rejected("Hello\n12312\n23123\n", NULL, 1, "title");
    assert_rejected("12312\n#test\n23123\n", NULL, 2, "title");
    assert_rejected("My board\n12312312\n", "cells=chars", 1, "title");
    assert_rejected("test\n1221\n", "boards=lines", 1, "title");
    assert_rejected("1 2\n\nBoard two\n2 1\n", "boards=blocks", 3, "title");
    assert_contains(warning_for("A,B,C\n1,2,3\n2,3,1\n", NULL), "line 1 of the input: this row");
}

START_TEST(a_row_with_colors_of_its_own_is_still_a_row) {
    aoc_on_warning(note_warning);
    static const char *const BOARDS[][2] = {
        {"red green blue\ncyan pink gray\n", "5"},
        {"Red Green\nblue pink\n", "3"},
        {"red blue\n1 2\n", "3"},
        {"apple pear\nplum fig\n", "3"},
        {"apple apple\n1 1\n2 2\n", "2"},
        {"cherry lemon\npear plum\nplum pear\n", "4"},
        {"start wall\nwall floor\n", "2"},
        {"Light blue,Dark red\nSand,Moss\n", "3"},
        {"#fff #abc\n#123 #456\n", "3"},
        {"#sand #moss\n#fern #clay\n", "3"},
        {"# # #\n1 2 1\n", "2"},
        {"# . row\n. . #\n", "3"},
        {"start 1 2\n1 2 1\n", "3"},
        {"is it\nax bx\n", "3"},
        {"abc\ndef\nghi\n", "8"},
        {"Xyz\nPQr\n", "5"},
        {"Umbn\nFJDY\n", "7"},
        {"RsN\n3Q3\nVI5\n", "7"},
        {"3 3\ncat 1\n", "2"},
        {"abcdefg\n1111111\n", "7"},
        {"xoxo\n1111\n", "3"},
        {"RGB\n123\n", "5"},
        {"###\n...\n", "1"},
        {"🟥🟦🟩\n123\n", "5"},
        {"This is all\n", "2"},
    };
    for (int i = 0; i < AOC_COUNT(BOARDS); i++)
        assert_text(answer(1, BOARDS[i][0], NULL), BOARDS[i][1]);
}

START_TEST(rejects_bad_boards) {
    assert_rejected(" \n\n", NULL, 1, "blank");
    assert_rejected("123\n\n12\n123\n", NULL, 3, "this row has 2 cells where others have 3");
    assert_rejected("My board\n123\n231\n", NULL, 1, "title");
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
    assert_rejected("12\n", "prose=skip", 0, "error or cells");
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
           cells_overrides_the_format, starts_anywhere, a_line_can_be_a_board,
           a_space_is_part_of_a_name_where_other_marks_separate,
           refuses_to_cut_a_name_or_a_row_in_pieces, reads_a_game_id,
           rows_on_one_line_are_not_taken_for_one_row, the_bars_of_a_table_are_doubted,
           blank_lines_can_separate_boards, a_spreadsheets_empty_row_is_a_blank_line,
           warns_of_two_spellings_of_a_name, refuses_titles_and_comments,
           a_row_with_colors_of_its_own_is_still_a_row, rejects_bad_boards, rejects_bad_parameters,
           a_board_has_at_most_a_mebicell, check_accepts_exactly_the_shortest_lists,
           generates_boards, shows_each_move)
