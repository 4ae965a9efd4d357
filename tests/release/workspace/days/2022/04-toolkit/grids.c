#include "tour.h"

#include <aoc/bitgrid.h>
#include <aoc/lanes.h>

static void tour_points(void) {
    SEE(XY(POINT_UP), XY(POINT_RIGHT), XY(POINT_DOWN), XY(POINT_LEFT), sizeof(Point));
    SEE(XY(POINT_STEPS4[1]), XY(POINT_STEPS8[3]), AOC_COUNT(POINT_STEPS4), AOC_COUNT(POINT_STEPS8));
    SEE(XY(point_add((Point){1, 2}, (Point){3, 5})), XY(point_sub((Point){1, 2}, (Point){3, 5})));
    SEE(XY(point_scale((Point){1, 2}, 3)), XY(point_sign((Point){-4, 2})));
    SEE(XY(point_turn_right((Point){1, 2})), XY(point_turn_left((Point){1, 2})));
    SEE(point_eq((Point){1, 2}, (Point){1, 2}), XY(point_direction('N')), XY(point_direction('>')));
    SEE(point_manhattan((Point){1, 2}, (Point){4, 9}),
        point_chebyshev((Point){1, 2}, (Point){4, 9}));
    int64_t order = 0;
    point_each_neighbor4(next, (Point){1, 1}) order = order * 3 + next.x;
    point_each_neighbor8(next, (Point){1, 1}) order = order * 3 + next.y;
    Box box = {0};
    box_add(&box, (Point){1, 2});
    box_add(&box, (Point){-3, 4});
    SEE(order, XY(box.min), XY(box.max), box.any, box_area((Box){{0, 0}, {2, 3}, true}));
    SEE(box_width((Box){{0, 0}, {2, 3}, true}), box_height((Box){{0, 0}, {2, 3}, true}));
    SEE(box_contains((Box){{0, 0}, {2, 3}, true}, (Point){2, 3}));
    SEE(XY(box_grow((Box){{0, 0}, {2, 3}, true}, 2).max));

    SEE(XYZ(POINT3_STEPS6[2]), XYZ(POINT3_STEPS26[5]), POINT3_ROTATIONS, sizeof(Point3));
    SEE(XYZ(point3_add((Point3){1, 2, 3}, (Point3){4, 5, 6})));
    SEE(XYZ(point3_sub((Point3){1, 2, 3}, (Point3){4, 6, 8})));
    SEE(XYZ(point3_scale((Point3){1, 2, 3}, 2)), XYZ(point3_rotate((Point3){1, 2, 3}, 7)));
    SEE(point3_eq((Point3){1, 2, 3}, (Point3){1, 2, 4}));
    SEE(point3_manhattan((Point3){1, 2, 3}, (Point3){0, 0, 0}));
    Box3 space = {0};
    point3_each_neighbor6(next, (Point3){0, 0, 0}) box3_add(&space, (Point3){next.x, next.y, 0});
    point3_each_neighbor26(next, (Point3){5, 5, 5}) box3_add(&space, next);
    SEE(XYZ(space.min), XYZ(space.max), space.any, box3_volume((Box3){{0}, {1, 2, 3}, true}));
    SEE(box3_contains((Box3){{0}, {1, 2, 3}, true}, (Point3){1, 1, 1}));
    SEE(XYZ(box3_grow((Box3){{0}, {1, 2, 3}, true}, 1).min));
}

static bool can_step(char from, char to) { return from != '#' && to != '#'; }

static void tour_cells(void) {
    Grid map = grid_parse((Str){"S.#\n#..\n", 8}, ".#S");
    SEE(map.width, map.height, map.cells[2], *map.source, map.border, grid_area(map));
    SEE(grid_contains(map, (Point){2, 1}), grid_at(map, (Point){2, 0}), grid_row(map, 1)[0]);
    SEE(grid_get((Grid){map.cells, 3, 2}, (Point){3, 0}, '?'), XY(grid_wrap(map, (Point){-1, 2})));
    SEE(XY(grid_find((Grid){map.cells, 3, 2}, 'S')), grid_count((Grid){map.cells, 3, 2}, '.'));
    Points walls = grid_find_all((Grid){map.cells, 3, 2, NULL, 0}, '#');
    SEE_TEXT(grid_text(grid_plot((Point[]){{1, 1}, {2, 3}}, 2)));
    SEE_TEXT(grid_text(grid_plot(walls.items, walls.len)));
    SEE_TEXT(grid_text((Grid){map.cells, 2, 3}));
    SEE_TEXT(grid_text(grid_copy((Grid){map.cells, 3, 2})));
    SEE_TEXT(grid_text(grid_rotate((Grid){map.cells, 3, 2})));
    SEE_TEXT(grid_text(grid_flip((Grid){map.cells, 3, 2})));
    SEE_TEXT(grid_text(grid_transpose((Grid){map.cells, 3, 2})));
    SEE_TEXT(grid_text(grid_pad(map, 1, '~')));
    SEE_TEXT(grid_text(grid_new(2, 1, 'x')));
    SEE_TEXT(grid_text(grid_parse_ragged((Str){" a\nbcd\n", 7}, '_')));
    GridOf(Point) places = grid_like(Point, map);
    GridOf(int) given = {(int[]){1, 2}, 2, 1, NULL, 0};
    grid_each(p, map) grid_at(places, p) = p;
    SEE(XY(places.cells[5]), grid_at(given, (Point){1, 0}), grid_area(given));
    GridSteps steps = grid_bfs(map, (Point){0, 0}, can_step);
    SEE(grid_at(steps, (Point){2, 1}), grid_at(steps, (Point){2, 0}), GRID_UNREACHED);
    Str picture = grid_text(letters_draw("ABC"));
    SEE_TEXT(letters_read((Str){picture.data, picture.len}));
    SEE(show_blend(0x000000, 0x204060, 0.5));

    BitGrid bits = bitgrid_new(130, 2), from = bitgrid_from((Grid){map.cells, 3, 2}, '#');
    bitgrid_add(bits, 5, (Point){63, 1});
    bitgrid_write(bits, 3, (Point){10, 0});
    SEE(bitgrid_read((BitGrid){bits.words, 130, 2, bits.stride}, (Point){62, 1}));
    SEE(bitgrid_has(from, (Point){2, 0}), bitgrid_count((BitGrid){from.words, 3, 2, 1}));
    SEE(XY(bitgrid_bounds((BitGrid){bits.words, bits.width, bits.height, 3}).max));
    bitgrid_clear((BitGrid){bits.words, 130, 2, 3});
    SEE(bitgrid_count(bits));
}

#define SWAPPED(i) ((i) ^ 1)

// These values are the same for every width of vector.
LANES_INLINE void tour_lanes(void) {
    Lanes lanes = LANE_NUMBERS + 5;
    lanes_at(lanes, 0) = 9;
    SEE(lanes_from_previous(lanes)[1], lanes_from_next(lanes)[0], lanes_shuffle(lanes, SWAPPED)[1]);
    SEE(lanes_any((Lanes){0, 1}), lanes_any((Lanes){0, 0}));
    char *bytes = arena_new(char, 64);
    bytes[1] = bytes[3] = -1;
    uint64_t total = 0;
    LANES_UNROLL
    for (int i = 0; i < LANE_COUNT; i++) total += i < 2 ? lanes[i] : 0;
    SEE(lanes_signs(lanes_load(bytes)), total);
}

void tour_grids(void) {
    tour_points();
    tour_cells();
    tour_lanes();
}
