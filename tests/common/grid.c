#include "failures.h"

START_TEST(untidy_grids_read_as_the_clean_one) {
    const char *saved[] = {"ab\ncd\n", "\n \nab \ncd\t\n\n\n", "    ab\n    cd",
                           "\tab\n\tcd\n\t\n"};
    for (int i = 0; i < AOC_COUNT(saved); i++)
        assert_text(grid_text(grid_parse(str_of(saved[i]), "a-d")), "ab\ncd\n");
}

START_TEST(spaces_can_be_cells) {
    assert_text(grid_text(grid_parse(str_of("\n  \n #\n\n"), "# ")), "  \n #\n");
}

static void assert_rejected(const char *text, int line, const char *cause) {
    AocFailure failure = FAILURE_OF(grid_find(grid_parse(str_of(text), "a-zS"), 'S'));
    ck_assert_int_eq(failure.kind, AOC_REJECTED);
    assert_contains(failure.message, cause);
    ck_assert_int_eq(aoc_rejected_line(&failure, str_of(text)), line);
}

START_TEST(faults_name_their_line) {
    assert_rejected("Sab\nab\nabc\n", 2, "has 2 cells where others have 3");
    assert_rejected("\nSab\nab?\n", 3, "unexpected '?' in column 3");
    assert_rejected("Sab\naéb\n", 2, "U+00E9");
    assert_rejected("input\n\nSab\nabc\n", 1, "title");
    assert_rejected("Day 12\nSab\nabc\n", 1, "title");
    assert_rejected("Sab\n\nabc\n", 2, "blank line");
    assert_rejected("Sab\n abc\n", 2, "unexpected space");
    assert_rejected("\n\nab\ncd\n", 3, "no 'S'");
    assert_rejected("\nSb\ncd\ncS\n", 4, "second 'S' in column 2");
    assert_rejected(" \n\n", 1, "blank");
}

START_TEST(cells_are_checked) {
    Grid grid = grid_new(3, 2, '.');
    GridOf(int) order = grid_like(int, grid);
    int count = 0;
    grid_each(p, grid) grid_at(order, p) = count++;
    ck_assert_int_eq(grid_at(order, (Point){1, 1}), 4);

    AocFailure failure = FAILURE_OF(grid_at(grid, (Point){3, 0}) = '#');
    ck_assert_int_eq(failure.line, __LINE__ - 1);
    assert_contains(failure.message, "(3, 0) is outside");
}

static int64_t line_at_fault(Str text, const char *allowed) {
    AocFailure failure = FAILURE_OF(grid_parse(text, allowed));
    return aoc_rejected_line(&failure, text);
}

// Grids of more than a few cells are checked a vector at a time.
START_TEST(finds_a_stray_anywhere) {
    static const char strays[] = "`{DFRT \x01\x80\xE1\xFF";
    for (int width = 14; width <= 35; width++) {
        Grid grid = grid_new(width, 5, 'a');
        grid_each(p, grid) grid_at(grid, p) = "azSE"[(p.x + p.y) % 4];
        assert_text(grid_text(grid_parse(grid_text(grid), "a-zSE")), grid_text(grid));
        grid_each(p, grid) {
            Grid spoilt = grid_copy(grid);
            grid_at(spoilt, p) = strays[(p.x + width) % (AOC_COUNT(strays) - 1)];
            ck_assert_int_eq(line_at_fault(grid_text(spoilt), "a-zSE"), p.y + 1);
        }
    }
}

START_TEST(rows_may_end_in_spaces) {
    const char *track = "  |  \n  A -\n     \n--+  \n";
    assert_text(grid_text(grid_parse(track, NULL)), track);
    Str text = str_of("##\n# \n##\n");
    assert_rejects(text, 2, "list a space, as in grid_parse(text, \" #\")", grid_parse(text, "#"));
    assert_rejects(text, 2, "with the spaces at their ends", grid_parse(text, NULL));
    text = str_of("# #\n# #\n #\n");
    assert_rejects(text, 3, "grid_parse_ragged() fills up", grid_parse(text, NULL));
}

START_TEST(sizes_and_cells_are_not_cut) {
    Grid grid;
    assert_misuse("cannot be 4294967297 by 1", grid_new(INT64_C(4294967297), 1, '.'));
    assert_warns("1000 does not fit", grid = grid_new(2, 2, 1000));
    assert_misuse("border of 4294967297", grid = grid_pad(grid, INT64_C(4294967297), '.'));
}

START_TEST(crops_and_counts) {
    Grid grid = grid_parse("abc\ndef\nghi\n", NULL);
    assert_text(grid_text(grid_crop(grid, (Box){{1, 0}, {2, 1}})), "bc\nef\n");
    ck_assert_int_eq(grid_area(grid_crop(grid, (Box){0})), 0);
    assert_misuse("(3, 1) is outside", grid = grid_crop(grid, (Box){{1, 0}, {3, 1}}));
    for (int border = 0; border < 9; border++) {
        int side = 3 + 2 * border;
        ck_assert_int_eq(grid_count(grid_pad(grid, border, '\xE9'), '\xE9'), side * side - 9);
    }
}

static bool is_uphill(int64_t from, int64_t to) { return to > from; }

typedef GridOf(int64_t) Heights;

static Str digits_of(Heights heights) {
    Grid digits = grid_new(heights.width, heights.height, 0);
    grid_each(p, heights) grid_at(digits, p) = (char)('0' + grid_at(heights, p) / 1000);
    return grid_text(digits);
}

START_TEST(a_grid_of_any_type_is_like_one_of_characters) {
    const char *input = "123\n456\n";
    Grid digits = grid_parse(input, "1-6");
    Heights heights = grid_like(int64_t, digits), old = grid_copy(heights);
    grid_each(p, digits) grid_at(heights, p) = (grid_at(digits, p) - '0') * 1000;
    assert_text(digits_of(old), "000\n000\n");
    assert_text(digits_of(grid_rotate(heights)), "41\n52\n63\n");
    assert_text(digits_of(grid_flip(heights)), "321\n654\n");
    assert_text(digits_of(grid_transpose(heights)), "14\n25\n36\n");
    assert_text(digits_of(grid_pad(heights, 1, 9000)), "99999\n91239\n94569\n99999\n");
    assert_text(digits_of(grid_crop(heights, (Box){{1, 0}, {2, 1}})), "23\n56\n");
    ck_assert(grid_get(heights, (Point){2, 1}, -1) == 6000 &&
              grid_get(heights, POINT_UP, -1) == -1);
    ck_assert(point_eq(grid_find(heights, 5000), (Point){1, 1}) && grid_count(old, 0) == 6);
    ck_assert_int_eq(grid_find_all(grid_pad(heights, 1, 0), 0).len, 14);
    GridSteps steps = grid_bfs(heights, (Point){1, 0}, is_uphill);
    ck_assert(grid_at(steps, (Point){2, 1}) == 2 && grid_count(steps, GRID_UNREACHED) == 2);
    assert_rejects(str_of(input), 1, "no such cell", grid_find(heights, 7));
    assert_rejects(str_of(input), 2, "steep", grid_reject(heights, (Point){0, 1}, "steep"));

    ck_assert_int_eq(grid_get((&heights)[0], (Point){0, 0}, 0), 1000);

    GridOf(Point) ways = grid_like(Point, digits);
    grid_at(ways, POINT_RIGHT) = POINT_DOWN;
    ck_assert(grid_get(ways, (Point){1, 0}, (Point){7, 7}).y == 1 &&
              grid_count(ways, (Point){0, 0}) == 5);
    GridOf(char) letters = {digits.cells, 2, 1};
    assert_text(grid_text(letters), "12\n");
}

START_TEST(points_and_grids_make_pictures) {
    Set(Point) lit = {0};
    vec_each(p, grid_find_all(letters_draw("HI"), '#')) set_add(&lit, *p);
    assert_text(answer_string(answer_picture(grid_plot(&lit))), "HI");
    assert_text(grid_text(grid_plot(point_parse_all("5,5 6,6"))), "#.\n.#\n");
    assert_text(grid_text(grid_plot((Point[]){{0, 0}, {2, 0}}, 2)), "#.#\n");
}

START_TEST(a_grid_of_strings_takes_c_strings) {
    Grid size = {.width = 3, .height = 2};
    GridOf(Str) names = grid_like(Str, size);
    grid_at(names, (Point){2, 1}) = str_of("in");
    assert_text(grid_get(names, (Point){2, 1}, "out"), "in");
    assert_text(grid_get(names, (Point){3, 1}, "out"), "out");
}

TEST_SUITE("grid", a_grid_of_strings_takes_c_strings, untidy_grids_read_as_the_clean_one,
           spaces_can_be_cells, faults_name_their_line, cells_are_checked, finds_a_stray_anywhere,
           rows_may_end_in_spaces, sizes_and_cells_are_not_cut, crops_and_counts,
           a_grid_of_any_type_is_like_one_of_characters, points_and_grids_make_pictures)
