#include "failures.h"

static Str string_of(Grid picture) { return answer_string(answer_picture(grid_text(picture))); }

START_TEST(every_pair_reads_back_inside_any_margin) {
    const char *font = "ABCEFGHIJKLOPRSUYZ";
    for (const char *a = font; *a; a++)
        for (const char *b = font; *b; b++) {
            char pair[] = {*a, *b, '\0'};
            assert_text(string_of(grid_pad(letters_draw(pair), (int)(b - font) % 7, ' ')), pair);
        }
    assert_misuse("only the letters", letters_draw("D"));
}

START_TEST(the_wide_y_may_touch_the_next_letter) {
    Str picture = str_of("█   █████   ██\n"
                         "█   ██       █\n"
                         " █ █ ███     █\n"
                         "  █  █       █\n"
                         "  █  █    █  █\n"
                         "  █  ████  ██\n");
    assert_text(answer_string(answer_picture(picture)), "YEJ");
}

START_TEST(large_letters_are_read) {
    Str picture = str_of("#....#..#.........##..\n"
                         "#....#..#........#..#.\n"
                         ".#..#...#.......#....#\n"
                         ".#..#...#.......#....#\n"
                         "..##....#.......#....#\n"
                         "..##....#.......######\n"
                         ".#..#...#.......#....#\n"
                         ".#..#...#.......#....#\n"
                         "#....#..#.......#....#\n"
                         "#....#..######..#....#\n");
    assert_text(letters_read(picture), "XLA");
}

START_TEST(one_wrong_pixel_leaves_a_picture) {
    Grid clean = grid_pad(letters_draw("HYZ"), 5, '.');
    grid_each(p, clean) {
        Grid spoilt = grid_copy(clean);
        grid_at(spoilt, p) ^= '#' ^ '.';
        AOC_ASSERT(str_eq(string_of(spoilt), str_trim(grid_text(spoilt))));
    }
    assert_text(string_of(grid_new(3, 2, '.')), "...\n...");
}

static Str drawn_with(Grid picture, Str dark, Str lit) {
    StrBuf text = {0};
    grid_each(p, picture) {
        strbuf_add(&text, grid_at(picture, p) == '#' ? lit : dark);
        if (p.x == picture.width - 1) strbuf_put(&text, '\n');
    }
    return strbuf_str(&text);
}

START_TEST(any_two_characters_make_letters) {
    const Str pairs[][2] = {{{"0", 1}, {"1", 1}}, {{"\0", 1}, {"\1", 1}}, {{"1", 1}, {"0", 1}},
                            {{"_", 1}, {"#", 1}}, {{"#", 1}, {"o", 1}},   {{"░", 3}, {"█", 3}},
                            {{"⬛", 3}, {"⬜", 3}}, {{" ", 1}, {"1", 1}}};
    for (int i = 0; i < AOC_COUNT(pairs); i++) {
        Str picture = drawn_with(letters_draw("BEAR"), pairs[i][0], pairs[i][1]);
        assert_text(answer_string(answer_picture(picture)), "BEAR");
        assert_text(letters_read(picture), "BEAR");
    }
}

START_TEST(an_unreadable_picture_keeps_its_shape) {
    assert_text(answer_string(answer_picture(str_of("111\n101\n"))), "###\n#.#");
    assert_text(answer_string(answer_picture(str_of("X--\n---\n"))), "#..\n...");
    assert_text(answer_string(answer_picture(str_of("ab.\n"))), "##.");
}

TEST_SUITE("letters", every_pair_reads_back_inside_any_margin, the_wide_y_may_touch_the_next_letter,
           large_letters_are_read, one_wrong_pixel_leaves_a_picture,
           any_two_characters_make_letters, an_unreadable_picture_keeps_its_shape)
