// Boxes, polygons and lists of points, against looking at every cell.
#include "failures.h"

enum { REACH = 4 };

static Point3 random_point(Random *random) {
    int coordinates[3];
    for (int i = 0; i < 3; i++) coordinates[i] = (int)random_int(random, -REACH, REACH);
    return (Point3){coordinates[0], coordinates[1], coordinates[2]};
}

static Point flat(Point3 p) { return (Point){p.x, p.y}; }

static bool between(int a, int b, int x) { return (a <= x && x <= b) || (b <= x && x <= a); }

START_TEST(boxes_share_the_cells_that_both_contain) {
    enum { SIDE = 2 * REACH + 1 };
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        Point3 c[4];
        for (int i = 0; i < 4; i++) c[i] = random_point(&random);
        Box3 a3 = box3_of(c[0], c[1]), b3 = box3_of(c[2], c[3]), both3 = box3_intersect(a3, b3);
        Box a = box_of(flat(c[0]), flat(c[1])), b = box_of(flat(c[2]), flat(c[3]));
        int64_t area = 0, volume = 0;
        for (int i = 0; i < SIDE * SIDE * SIDE; i++) {
            Point3 p = {i % SIDE - REACH, i / SIDE % SIDE - REACH, i / SIDE / SIDE - REACH};
            bool in_plane = between(c[0].x, c[1].x, p.x) && between(c[2].x, c[3].x, p.x) &&
                            between(c[0].y, c[1].y, p.y) && between(c[2].y, c[3].y, p.y);
            bool in_space =
                in_plane && between(c[0].z, c[1].z, p.z) && between(c[2].z, c[3].z, p.z);
            AOC_ASSERT(box_contains(box_intersect(a, b), flat(p)) == in_plane);
            AOC_ASSERT(box3_contains(both3, p) == in_space);
            area += in_plane && p.z == 0;
            volume += in_space;
        }
        ck_assert(box_area(box_intersect(a, b)) == area && box_overlaps(a, b) == (area > 0));
        ck_assert(box3_volume(both3) == volume && box3_overlaps(a3, b3) == (volume > 0));
    }
}

START_TEST(a_box_may_be_written_as_its_corners) {
    Box box = {{0, 0}, {9, 9}}, zeroed = {0};
    assert_no_warning(ck_assert_int_eq(box_area((Box){{0, 0}, {9, 9}}), 100));
    ck_assert(box_width(box) == 10 && box_height(box) == 10 && box_contains(box, (Point){0, 9}));
    ck_assert_int_eq(box_area(box_grow(box, 1)), 144);
    box_add(&box, (Point){10, 0});
    ck_assert_int_eq(box_area(box), 110);

    Box3 cube = {{0, 0, 0}, {0, 0, 9}};
    ck_assert(box3_volume(cube) == 10 && box3_contains(cube, (Point3){0}));
    box3_add(&cube, (Point3){1, 0, 0});
    ck_assert_int_eq(box3_volume(box3_grow(cube, 1)), 4 * 3 * 12);

    ck_assert(box_area(zeroed) == 0 && box3_volume((Box3){0}) == 0 && !box_overlaps(zeroed, box));
    ck_assert(box_area(box_intersect(zeroed, box)) == 0 && !box3_overlaps((Box3){0}, cube));
    ck_assert_int_eq(box_area(box_of((Point){0}, (Point){0})), 1);
    assert_no_warning(ck_assert_int_eq(box_area(box_grow(box_grow(box, -6), 9)), 0));
    assert_warns("box_of", ck_assert_int_eq(box_area((Box){{9, 0}, {0, 9}}), 0));
    assert_warns("box_of", ck_assert_int_eq(box_width((Box){{9, 0}, {0, 9}}), 0));
    assert_warns("box3_of", ck_assert_int_eq(box3_volume((Box3){{0, 0, 1}, {1, 1, 0}}), 0));
}

START_TEST(arithmetic_that_overflows_warns) {
    Point p, most = {INT32_MAX, 1}, least = {INT32_MIN, INT32_MIN};
    Point3 q, high = {0, 0, INT32_MAX};
    Box box = box_of(most, most);
    assert_no_warning(p = point_sub(point_add(most, least), point_scale(most, -1)));
    assert_warns("2147483647 + 1 does not fit", p = point_add(most, POINT_RIGHT));
    ck_assert(point_eq(p, (Point){INT32_MIN, 1}));
    assert_warns("-2147483648 - 1", p = point_sub(least, POINT_DOWN));
    assert_warns("2147483647 * 2", p = point_scale(most, 2));
    assert_warns("1 * 4294967297", p = point_scale(POINT_DOWN, INT64_C(4294967297)));
    assert_warns("2.5", p = point_scale(POINT_DOWN, 2.5));
    assert_no_warning(p = point_scale(POINT_DOWN, -sizeof(int32_t)));
    ck_assert_int_eq(p.y, -4);
    assert_warns("overflow", p = point_turn_left(least));
    assert_warns("overflow", p = point_turn_right(least));
    assert_warns("overflow", point_each_neighbor4(next, most) p = next);
    assert_warns("overflow", box = box_grow(box, 1));
    assert_warns("overflow", q = point3_add(high, high));
    assert_warns("overflow", q = point3_sub((Point3){0, 0, -2}, high));
    assert_warns("overflow", q = point3_scale(high, 3));
    assert_warns("overflow", q = point3_rotate((Point3){0, INT32_MIN, 0}, 1));
    assert_warns("overflow", point3_each_neighbor26(next, high) q = next);
    ck_assert_int_eq(q.z, INT32_MIN);
}

START_TEST(squared_distances_have_64_bits) {
    Point far = {2000000000, -3};
    ck_assert_int_eq(point_distance_squared(far, (Point){-1000000000, 1}), 9000000000000000016);
    ck_assert_int_eq(point3_distance_squared((Point3){1, 2, 3}, (Point3){4, -2, 100003}),
                     10000000025);
    assert_misuse("does not fit", point_distance_squared(far, (Point){-2000000000, 0}));
}

START_TEST(points_are_read_line_by_line) {
    Points flat_ones = point_parse_all("p=0,4 v=3,-3\n\nnone\n7, 8\n");
    ck_assert_int_eq(flat_ones.len, 3);
    ck_assert_mem_eq(flat_ones.items, ((int[]){0, 4, 3, -3, 7, 8}), 6 * sizeof(int));
    Str text = str_of("1,2,3\n<x=-4, y=5, z=6>\n");
    AocPoints3 deep = point3_parse_all(text);
    ck_assert(deep.len == 2 && point3_eq(deep.items[1], (Point3){-4, 5, 6}));
    assert_rejects(text, 1, "has 2 coordinates, but the last one on this line has only 1",
                   point_parse_all(text));
    text = str_of("1,2\n3,2147483648\n");
    assert_rejects(text, 2, "does not fit", point_parse_all(text));
}

// Corners go up through increasing x, and come back below them, so that no edges cross.
static Points random_polygon(Random *random) {
    Points corners = {0};
    for (int x = -REACH; x <= REACH; x += (int)random_int(random, 1, 4))
        vec_push(&corners, (Point){x, (int)random_int(random, -REACH, -1)});
    for (ptrdiff_t i = corners.len; i-- > 0;)
        vec_push(&corners, (Point){corners.items[i].x, (int)random_int(random, 0, REACH)});
    return corners;
}

// How far below a chain of edges `p` is, by sign, or `outside` if it is beside the chain.
static int below(const Point *chain, ptrdiff_t count, Point p, int outside) {
    for (ptrdiff_t i = 1; i < count; i++) {
        Point a = chain[i - 1], b = chain[i];
        if (between(a.x, b.x, p.x))
            return math_sign(((p.y - a.y) * (b.x - a.x) - (b.y - a.y) * (p.x - a.x)) * (b.x - a.x));
    }
    return outside;
}

START_TEST(polygons_hold_the_points_between_their_edges) {
    Random random = {2};
    for (int round = 0; round < 300; round++) {
        Points corners = random_polygon(&random), turned = vec_copy(&corners);
        if (round % 2) vec_reverse(&turned);
        const Point *top = corners.items, *bottom = top + corners.len / 2;
        int inside = 0, covered = 0, doubled_area = 0;
        for (Point p = {0, -REACH - 1}; p.y <= REACH + 1; p.y++)
            for (p.x = -REACH - 1; p.x <= REACH + 1; p.x++) {
                int under_top = below(top, bottom - top, p, -1),
                    under_bottom = below(bottom, bottom - top, p, 1);
                bool held = under_top >= 0 && under_bottom <= 0;
                AOC_ASSERT(point_polygon_contains(&turned, p) == held);
                covered += held;
                inside += under_top > 0 && under_bottom < 0 && p.x > top->x && p.x < bottom->x;
            }
        for (ptrdiff_t i = 1; i < corners.len; i++) // the trapezoids under the edges
            doubled_area -= (top[i].x - top[i - 1].x) * (top[i].y + top[i - 1].y);
        assert_no_warning(ck_assert_int_eq(point_polygon_inside(&turned), inside));
        ck_assert_int_eq(point_polygon_boundary(&turned), covered - inside);
        ck_assert(2 * point_polygon_area(&turned) == doubled_area);
    }
}

START_TEST(polygons_may_be_flat_or_huge) {
    Points none = {0}, line = point_parse_all("0,0 4,2");
    ck_assert(point_polygon_boundary(&none) == 0 && !point_polygon_contains(&none, (Point){0}));
    ck_assert(point_polygon_boundary(&line) == 3 && point_polygon_inside(&line) == 0);
    const char *square = "0,0 2000000001,0 2000000001,2000000001 0,2000000001";
    ck_assert_int_eq(point_polygon_inside(point_parse_all(square)), 4000000000000000000);
    assert_warns("too large", ck_assert(point_polygon_area(point_parse_all(square)) > 4e18));
}

START_TEST(corners_out_of_order_warn) {
    Grid ring = grid_parse("###\n#.#\n###", NULL);
    assert_warns("edges cross", (void)point_polygon_inside(grid_find_all(ring, '#')));
    assert_warns("edges cross", (void)point_polygon_area(point_parse_all("0,0 4,4 4,0 0,4")));
    Points repeated = point_parse_all("0,0 0,0 2,0 4,0 4,4 4,4 0,4 0,0");
    assert_no_warning(ck_assert_int_eq(point_polygon_inside(&repeated), 9));
    assert_no_warning(ck_assert(point_polygon_area(point_parse_all("0,0 4,2 2,1")) == 0));
}

START_TEST(clearing_any_empties_a_box) {
    Box added = {0}, corners = {{1, 1}, {2, 2}};
    box_add(&added, (Point){5, 6});
    Box boxes[] = {added, box_of(added.min, corners.max), box_grow(corners, 1),
                   box_intersect(corners, corners)};
    for (Box *box = boxes; box < boxes + AOC_COUNT(boxes); box++) {
        box->any = false;
        ck_assert(box_area(*box) == 0 && !box_contains(*box, box->min) &&
                  !box_overlaps(*box, *box));
        box_add(box, (Point){-7, 9});
        ck_assert_int_eq(box_area(*box), 1);
    }
    Box3 cube = box3_of((Point3){1, 2, 3}, (Point3){4, 5, 6});
    cube.any = false;
    ck_assert(box3_volume(cube) == 0 && !box3_contains(cube, cube.min) &&
              !box3_overlaps(cube, cube));
    box3_add(&cube, (Point3){9, 9, 9});
    ck_assert_int_eq(box3_volume(cube), 1);
}

START_TEST(a_loop_visits_each_cell_of_a_box) {
    Strs seen = {0};
    box_each(p, (Box){{-1, 4}, {1, 9}}) {
        if (p.x == 0) continue;
        if (p.y == 6) break;
        vec_push(&seen, str_concat(p.x, ',', p.y));
    }
    assert_text(str_join(&seen, ' '), "-1,4 1,4 -1,5 1,5");
    Point most = {INT_MAX, INT_MAX};
    ck_assert_int_eq(math_count_of(box_each(p, box_of(most, most)), point_eq(p, most)), 1);
    ck_assert_int_eq(math_count_of(box_each(p, (Box){0}), true), 0);
    assert_warns("box_of", AOC_ASSERT(!math_count_of(box_each(p, (Box){{9, 0}, {0, 9}}), true)));
    ck_assert_int_eq(math_sum_of(box3_each(p, (Box3){{1, 1, 1}, {2, 3, 4}}), p.x * p.y * p.z), 180);
}

TEST_SUITE("geometry", boxes_share_the_cells_that_both_contain, a_box_may_be_written_as_its_corners,
           arithmetic_that_overflows_warns, squared_distances_have_64_bits,
           points_are_read_line_by_line, polygons_hold_the_points_between_their_edges,
           polygons_may_be_flat_or_huge, corners_out_of_order_warn, clearing_any_empties_a_box,
           a_loop_visits_each_cell_of_a_box)
