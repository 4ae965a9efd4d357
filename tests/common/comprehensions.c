// The calls that take a loop as their argument.
#include <aoc/graph.h>

#include "failures.h"

START_TEST(any_loop_will_do) {
    Ints v = parse_ints("12 -3 1969");
    Grid map = grid_parse("#.#\n..#\n", ".#");
    Graph graph = graph_parse("a-b\na-c", "{}-{}", GRAPH_UNDIRECTED);
    ck_assert_int_eq(math_sum_of(vec_each(n, &v) if (*n > 0), *n / 3 - 2), 656);
    ck_assert_int_eq(math_count_of(grid_each(p, map), grid_at(map, p) == '#'), 3);
    ck_assert_int_eq(math_min_of(for (int x = 0; x <= 99; x++), abs(x - 40) + 5), 5);
    ck_assert_int_eq(math_max_of(for (int a = 1, b = 9; a < b; a++, b--), -a * b), -9);
    ck_assert_int_eq(math_sum_of(parse_each_field(f, "1, 2,3", ','), parse_int(f)), 6);
    ck_assert_int_eq(math_count_of(point_each_neighbor8(q, (Point){0, 0}), q.x > 0), 3);
    ck_assert_int_eq(math_count_of(math_each_permutation(order, 4), order[0] == 0), 6);
    ck_assert_int_eq(math_count_of(graph_each_neighbor(next, &graph, "a"), next.len), 2);
    ck_assert_int_eq(math_sum_of(while (v.len > 0), vec_pop(&v)), 1978);
    ck_assert_int_eq(math_count_of(str_each(c, "ab"), c & 2 ? 0.5 : 0), 1);
}

START_TEST(they_nest) {
    const char *sheet = "5 1 9 5\n7 5 3\n2 4 6 8\n";
    ck_assert_int_eq(
        math_sum_of(parse_each_line(row, sheet), math_max_of(vec_each(n, parse_ints(row)), *n) -
                                                     math_min_of(vec_each(n, parse_ints(row)), *n)),
        18);
    Ints v = parse_ints("1 2 3");
    ck_assert_int_eq(math_count_of(vec_each(a, &v) vec_each(b, &v) if (a < b), *a + *b > 3), 2);
    ck_assert_int_eq(math_sum_of(vec_each(a, &v) if (math_count_of(vec_each(b, &v), *b < *a)), *a),
                     5);
}

START_TEST(values_are_checked) {
    ck_assert_int_eq(math_sum_of(for (int i = 0; i < 4; i++), INT_MAX), 4LL * INT_MAX);
    ck_assert_int_eq(math_sum_of(str_each(c, ""), c), 0);
    ck_assert_int_eq(math_max_of(str_each(c, "a"), INT64_MIN), INT64_MIN);
    assert_misuse("overflow", (void)math_sum_of(str_each(c, "ab"), INT64_MAX));
    assert_misuse("overflow", (void)math_max_of(str_each(c, "a"), UINT64_MAX));
    assert_misuse("no turn", (void)math_min_of(str_each(c, "ab") if (c == 'c'), c));
    Vec(int) small = {0};
    assert_warns("does not fit", vec_collect(&small, str_each(c, "a"), INT64_MAX));
}

START_TEST(collecting_appends) {
    Ints digits = parse_ints("9");
    vec_collect(&digits, str_each(c, "a1b22") if (isdigit(c)), c - '0');
    assert_text(str_join(&digits, ""), "9122");
    Points cells = {0};
    vec_collect(&cells, box_each(p, (Box){{1, 1}, {2, 2}}), (Point){p.y, -p.x});
    ck_assert(cells.len == 4 && point_eq(cells.items[1], (Point){1, -2}));
    Strs words = {0};
    vec_collect(&words, vec_each(n, &digits), *n > 1 ? "many" : "one");
    assert_text(str_join(&words, ' '), "many one many many");
}

START_TEST(characters_come_by_value) {
    StrBuf seen = {0};
    str_each(c, (Str){"a\0bcd", 5}) {
        if (c == 'b') continue;
        if (c == 'd') break;
        strbuf_put(&seen, ++c);
    }
    assert_text(strbuf_str(&seen), "b\1d");
    ck_assert_int_eq(math_count_of(str_each(c, (Str){0}), true), 0);
}

TEST_SUITE("comprehensions", any_loop_will_do, they_nest, values_are_checked, collecting_appends,
           characters_come_by_value)
