#include "failures.h"

START_TEST(directions_turn_clockwise) {
    for (int i = 0; i < 4; i++) {
        Point step = POINT_STEPS4[i], right = POINT_STEPS4[(i + 1) % 4];
        ck_assert(point_eq(point_turn_right(step), right) &&
                  point_eq(point_turn_left(right), step));
        ck_assert(point_eq(point_direction("^RS<"[i]), step) &&
                  point_eq(point_direction("NEDL"[i]), step));
    }
    ck_assert(point_eq(point_direction('\0'), (Point){0}) &&
              point_eq(point_direction('x'), (Point){0}));
    ck_assert(point_eq(point_sign(point_scale((Point){3, -2}, -4)), (Point){-1, 1}));
}

START_TEST(distances_do_not_overflow) {
    Point low = {INT32_MIN, INT32_MIN}, high = {INT32_MAX, 0};
    ck_assert_int_eq(point_chebyshev(low, high), UINT32_MAX);
    ck_assert_int_eq(point_manhattan(low, high), UINT32_MAX + (1LL << 31));
    assert_misuse("does not fit", box_area((Box){low, high, true}));
    assert_misuse("does not fit", box3_volume((Box3){{0}, {1 << 21, 1 << 21, 1 << 21}, true}));
}

START_TEST(neighbours_are_distinct_and_adjacent) {
    Set(Point) ring = {0};
    point_each_neighbor8(next, (Point){5, 7})
        ck_assert(set_add(&ring, next) && point_chebyshev(next, (Point){5, 7}) == 1);
    ck_assert_int_eq(ring.len, 8);

    Point3 centre = {5, 7, 9};
    Set(Point3) shell = {0};
    Box3 box = {0};
    point3_each_neighbor6(next, centre)
        ck_assert(set_add(&shell, next) && point3_manhattan(next, centre) == 1);
    point3_each_neighbor26(next, centre) set_add(&shell, next);
    set_each(p, &shell) box3_add(&box, *p);
    ck_assert(shell.len == 26 && !set_has(&shell, centre) && box3_volume(box) == 27);
    box = box3_grow(box, -1);
    ck_assert(box3_contains(box, centre) && !box3_contains(box, shell.items[5]));
    ck_assert_int_eq(box3_volume(box3_grow(box, -1)), 0);
}

START_TEST(rotations_are_distinct_and_never_mirror) {
    Set(Point3) images = {0};
    for (int i = 0; i < POINT3_ROTATIONS; i++) {
        Point3 x = point3_rotate((Point3){1, 0, 0}, i), y = point3_rotate((Point3){0, 1, 0}, i);
        Point3 cross = {x.y * y.z - x.z * y.y, x.z * y.x - x.x * y.z, x.x * y.y - x.y * y.x};
        ck_assert(point3_eq(cross, point3_rotate((Point3){0, 0, 1}, i)));
        ck_assert(set_add(&images, point3_sub(point3_scale(x, 2), y)));
    }
    ck_assert(point3_eq(images.items[0], (Point3){2, -1, 0}));
}

START_TEST(boxes_hold_their_points) {
    Box box = {0};
    ck_assert(box_area(box_grow(box, 1)) == 0 && !box_contains(box, (Point){0, 0}));
    Point points[] = {{3, -2}, {5, -1}, {4, -1}};
    for (int i = 0; i < 3; i++) box_add(&box, points[i]);
    ck_assert(box_width(box) == 3 && box_height(box) == 2 && box_area(box_grow(box, 1)) == 20);
    ck_assert(box_contains(box, (Point){5, -2}) && !box_contains(box, (Point){5, 0}));
    assert_text(grid_text(grid_plot(points, 3)), "#..\n.##\n");
    assert_text(grid_text(grid_plot(points, 0)), "");
}

START_TEST(grids_change_shape) {
    Grid grid = grid_parse(str_of("abc\ndea\n"), NULL);
    assert_text(grid_text(grid_rotate(grid)), "da\neb\nac\n");
    assert_text(grid_text(grid_flip(grid)), "cba\naed\n");
    assert_text(grid_text(grid_transpose(grid)), "ad\nbe\nca\n");
    assert_text(grid_text(grid_pad(grid, 1, '#')), "#####\n#abc#\n#dea#\n#####\n");
    assert_misuse("border of -1", grid = grid_pad(grid, -1, '#'));

    ck_assert_int_eq(grid_at(grid, grid_wrap(grid, (Point){-2, 7})), 'e');
    ck_assert_int_eq(grid_get(grid, (Point){3, 0}, '?'), '?');
    Points found = grid_find_all(grid, 'a');
    ck_assert(found.len == 2 && grid_count(grid, 'a') == 2 &&
              point_eq(found.items[1], (Point){2, 1}));
}

START_TEST(ragged_and_padded_grids_know_their_lines) {
    Str text = str_of("\n  a \n\nbab\n c\n \n");
    Grid grid = grid_parse_ragged(text, '~');
    assert_text(grid_text(grid), "  a\n~~~\nbab\n c~\n");
    assert_rejects(text, 4, "second 'a' in column 2", grid_find(grid_pad(grid, 2, '#'), 'a'));
    assert_rejects(text, 2, "no 'z'", grid_find(grid_pad(grid, 2, '#'), 'z'));
    text = str_of("a\n\tb\n");
    assert_rejects(text, 2, "tab", grid_parse_ragged(text, ' '));
}

TEST_SUITE("space", directions_turn_clockwise, distances_do_not_overflow,
           neighbours_are_distinct_and_adjacent, rotations_are_distinct_and_never_mirror,
           boxes_hold_their_points, grids_change_shape, ragged_and_padded_grids_know_their_lines)
