// New calls in the headers that the first release had, and new forms of its calls.
#include "tour.h"

#include <aoc/bitgrid.h>

static void tour_text(void) {
    Strs words = parse_words("fig pear plum");
    Vec(char) letters = {0};
    vec_append(&letters, "abc", 3);
    Set(int) odd = {0};
    for (int n = 1; n < 7; n += 2) set_add(&odd, n);
    SEE_TEXT(str_join(&words, ", "));
    SEE_TEXT(str_join(&letters, ""));
    SEE_TEXT(str_join(&odd, str_of("+")));
    SEE_TEXT(str_repeat("ab", 3));
    SEE_TEXT(str_repeat(words.items[0], 2, "?"));
    SEE(str_count("aaaaa", "aa"), str_count(words.items[1], "x"), str_compare("a", "b") < 0);
    SEE_TEXT(str_format("%.*s %s", STR_ARG("text"), str_cstr("too")));
    SEE_TEXT(str_slice("abcd", 1, 3));
    SEE(str_trim(" a ").len, str_trim_start(" a ").len, str_trim_end("a ").len);
    int8_t small = 0;
    bool fits = str_to_int("100", &small);
    SEE(small, fits);
    SEE(str_to_int("200", &small));
    SEE_TEXT(letters_read(grid_text(letters_draw("ELF")).data));

    SEE(vec_min(&odd), vec_max(&odd), vec_min(parse_ints("4 -9 2")), vec_max(parse_ints("4 9 2")));
    SEE_TEXT(vec_min_by(word, &words, word->len));
    SEE_TEXT(vec_max_by(word, &words, word->len));
    Map(Str, int) ages = {0};
    map_put(&ages, "elf", 300);
    map_put(&ages, "deer", 7);
    SEE_TEXT(vec_min_by(entry, &ages, entry->value).key);
    vec_push(&words, "date");
    SEE_LIST(&words);
    SEE(math_sum(&odd), math_product(&odd), math_sum(parse_ints("1 2")));
    SEE(math_product(parse_ints("3 4")), math_mod((__int128_t)1 << 100, 1000));
    SEE(math_mod(UINT64_MAX, 10), math_min(-1, 1L), math_max(2, 2.5) * 2);

    SEE(md5_find("abc", 1, "000"));
    SEE_LIST(md5_all(parse_words("abc abc0"), 1));
    SEE_TEXT(md5_all(&words, 3).items[3]);
    UnionFind groups = {0};
    unionfind_join(&groups, 1, 3);
    SEE_LIST(unionfind_sizes(&groups, 5));
    size_t room = arena_room();
    *arena_new(char, 1 << 20) = 1;
    SEE(arena_room() < room);
}

static void tour_points(void) {
    Points corners = point_parse_all("0,0\n5,0\n0,3\n");
    SEE(corners.len, XY(corners.items[2]), point_distance_squared(corners.items[1], POINT_UP));
    SEE(point_polygon_area(&corners) * 2, point_polygon_inside(&corners));
    SEE(point_polygon_boundary(&corners), point_polygon_area(point_parse_all("0,0 4,0 0,4")));
    SEE(point_polygon_contains(&corners, (Point){1, 2}), point_polygon_contains(&corners, POINT_UP));
    Box box = box_of((Point){4, 1}, (Point){0, 3}), literal = {{3, 2}, {9, 9}};
    Box both = box_intersect(box, literal), origin = box_of((Point){0, 0}, (Point){0, 0});
    SEE(XY(box.min), XY(box.max), box.any, XY(both.min), XY(both.max), box_area(literal));
    SEE(box_overlaps(box, literal), box_overlaps(box, origin), box_area(origin));

    AocPoints3 ends = point3_parse_all("1,5,3\n4,2,-1\n");
    SEE(ends.len, XYZ(ends.items[1]), point3_distance_squared(ends.items[0], ends.items[1]));
    Box3 cuboid = box3_of(ends.items[0], ends.items[1]), cube = {{0, 0, 0}, {2, 2, 2}};
    Box3 shared = box3_intersect(cuboid, cube);
    SEE(XYZ(cuboid.min), XYZ(cuboid.max), XYZ(shared.min), XYZ(shared.max), box3_volume(cube));
    SEE(box3_overlaps(cuboid, cube), box3_overlaps(cube, (Box3){0}));
}

static void tour_grids(void) {
    Grid map = grid_parse("..#..\n.##..\n.....\n", ".#");
    SEE_TEXT(grid_text(grid_crop(map, (Box){{1, 0}, {3, 1}})));
    SEE_TEXT(grid_text(grid_parse_ragged("a\nbc\n", '.')));
    SEE(map.border, grid_pad(map, 2, '.').border, map.source[2]);
    BitGrid walls = bitgrid_from(map, '#'), cells = bitgrid_new(5, 3);
    Point rows[] = {{0, 0}, {0, 1}, {0, 2}};
#define ROWS bitgrid_read(cells, rows[0]), bitgrid_read(cells, rows[1]), bitgrid_read(cells, rows[2])
    bitgrid_add(cells, 1, (Point){1, 0});
    bitgrid_spread(cells);
    SEE(ROWS);
    bitgrid_subtract(cells, walls, (Point){0, 0});
    SEE(ROWS);
    bitgrid_unite(cells, walls, (Point){3, 1});
    SEE(ROWS);
    bitgrid_intersect(cells, walls, (Point){-1, 0});
    SEE(ROWS);
}

static void tour_search(void) {
    Search(Point) search = {.all_paths = true};
    Point goal = {2, 1}, outside = {9, 9};
    search_start(&search, (Point){0, 0});
    search_each(here, &search)
        point_each_neighbor4(next, here)
            if (box_contains((Box){{0, 0}, {3, 3}}, next)) search_step(&search, next);
    SEE(search.all_paths, search.len, search_has(&search, goal), search_has(&search, outside));
    SEE(search_cost_is(&search, 3, goal), search_cost_is(&search, -1, outside));
    Points tiles = {0};
    search_path_states(&search, &tiles, goal);
    SEE(search_path_count(&search, goal), tiles.len, XY(vec_first(&tiles)), XY(vec_last(&tiles)));
}

void tour_core(void) {
    tour_text();
    tour_points();
    tour_grids();
    tour_search();
}
