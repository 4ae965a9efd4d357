#include "show/film.h"

#include "exec/outcome.h"
#include "support/support.h"

static void deliver(Film *film, FilmArea area, Str cells, Str palette) {
    outcome_deliver_frame(&(Report){REPORT_FRAME,
                                    .numbers = {area.width, area.height, area.x, area.y},
                                    .texts = {cells, palette}},
                          &(ShowTask){film_add, film});
}

static void add(Film *film, FilmArea area, Str cells) { deliver(film, area, cells, (Str){0}); }

START_TEST(thins_evenly_and_keeps_both_ends) {
    const int lengths[] = {1, 2, 399, 400, 401, 799, 800, 801, 802, 1599, 1600, 1601, 1602, 54321};
    const int limits[] = {2, 3, 50, FILM_FRAMES};
    for (int i = 0; i < AOC_COUNT(lengths) * AOC_COUNT(limits); i++) {
        int length = lengths[i / AOC_COUNT(limits)], most = limits[i % AOC_COUNT(limits)];
        static Film film; // its frames serve again
        film.count = film.halvings = 0;
        film.emitted = 0;
        for (int n = 0; n < length; n++)
            add(&film, (FilmArea){0, 0, 1, 1}, (Str){&(char){(char)n}, 1});
        ck_assert(film_finish(&film, most));

        ck_assert_int_le(film.count, most);
        ck_assert_int_ge(film.count, length <= most ? length : most / 2);
        int64_t gap = film.count > 1 ? film.frames[1]->number : 1;
        for (int n = 0; n < film.count; n++) {
            const Frame *frame = film.frames[n];
            ck_assert_int_eq(frame->number, n == film.count - 1 ? length - 1 : n * gap);
            ck_assert_int_eq(film_cell(&film, frame, 0, 0), frame->number % 256);
        }
        ck_assert_int_le(length - 1, (film.count - 1) * gap);
    }
}

START_TEST(a_single_frame_is_the_last) {
    Film film = {0};
    for (int n = 0; n < 5; n++) add(&film, (FilmArea){0, 0, 1, 1}, str_of("a"));
    film_finish(&film, 1);
    ck_assert_int_eq(film.count, 1);
    ck_assert_int_eq(film.frames[0]->number, 4);
}

START_TEST(shrinks_only_past_the_limit) {
    for (int height = 512; height <= 513; height++) {
        Grid grid = grid_new(512, height, 0);
        grid_each(p, grid) grid_at(grid, p) = (char)(p.x / 2 + p.y / 2 * 3);
        Film film = {0};
        add(&film, (FilmArea){-5, 9, 512, height}, (Str){grid.cells, grid_area(grid)});
        film_finish(&film, 1);
        ck_assert_int_eq(film.frames[0]->step, height == 512 ? 1 : 2);
        int wrong = 0;
        grid_each(p, grid)
            wrong += film_cell(&film, film.frames[0], p.x, p.y) != (uint8_t)grid_at(grid, p);
        ck_assert_int_eq(wrong, 0);
    }
}

START_TEST(shrinking_keeps_thin_lines) {
    Grid grid = grid_new(1000, 1000, '.');
    grid_each(p, grid) {
        if (p.x == 501 || p.y == 301) grid_at(grid, p) = '#';
    }
    Film film = {0};
    film_add(&(ShowFrame){grid}, &film);
    film_finish(&film, 1);
    ck_assert_int_eq(film_cell(&film, film.frames[0], 501, 8), '#');
    ck_assert_int_eq(film_cell(&film, film.frames[0], 8, 301), '#');
    ck_assert_int_eq(film_cell(&film, film.frames[0], 8, 8), '.');
}

START_TEST(ignores_frames_that_contradict_themselves) {
    const FilmArea areas[] = {{0, 0, 2, 2},         {0, 0, -1, -2},       {INT64_MAX, 0, 2, 1},
                              {0, INT64_MIN, 2, 1}, {0, 0, INT64_MAX, 2}, {0, 0, 0, 0}};
    Film film = {0};
    for (int i = 0; i < AOC_COUNT(areas); i++) add(&film, areas[i], str_of("ab"));
    deliver(&film, (FilmArea){0, 0, 1, 1}, str_of("a"), str_of("short"));
    ck_assert_int_eq(film.count, 0);
    ck_assert(!film_finish(&film, FILM_FRAMES));
}

START_TEST(fits_with_square_cells) {
    const struct {
        int64_t width, height;
        Point fitted;
    } cases[] = {{14, 14, {42, 42}}, {80, 44, {80, 44}}, {160, 41, {80, 21}},
                 {7, 4400, {1, 44}}, {1, 1, {44, 44}},   {(int64_t)3 << 31, 1, {80, 1}}};
    for (int i = 0; i < AOC_COUNT(cases); i++) {
        Film film = {.area = {0, 0, cases[i].width, cases[i].height}};
        ck_assert(point_eq(film_fit(&film, (Point){80, 44}), cases[i].fitted));
    }
}

START_TEST(finds_the_terminals_own_colours) {
    ck_assert_int_eq(palette_nearest_256((Rgb){0, 0, 0}), 16);
    ck_assert_int_eq(palette_nearest_256((Rgb){255, 255, 255}), 231);
    ck_assert_int_eq(palette_nearest_256((Rgb){250, 130, 10}), 208);
    ck_assert_int_eq(palette_nearest_256((Rgb){30, 90, 65}), 23);
    for (int grey = 0, value = 8; grey < 24; grey++, value += 10)
        ck_assert_int_eq(palette_nearest_256((Rgb){value, value, value}), 232 + grey);
}

TEST_SUITE("film", thins_evenly_and_keeps_both_ends, a_single_frame_is_the_last,
           shrinks_only_past_the_limit, shrinking_keeps_thin_lines,
           ignores_frames_that_contradict_themselves, fits_with_square_cells,
           finds_the_terminals_own_colours)
