// The short days that take a short cut, against doing what the puzzle says.
#include "outcome.h"

extern const AocDay day11, day15, day18, day24;

static void assert_answer(const AocDay *day, int part, const char *input, const char *params,
                          int64_t expected) {
    Solution solution = day_solve(day, part, input, params);
    ck_assert_msg(solution.text && parse_int(solution.text) == expected,
                  "part %d gives %s, not %lld, for\n%.2000s", part,
                  solution.text ? solution.text : solution.error, (long long)expected, input);
}

typedef struct {
    Ints items;
    char operation;
    Str operand;
    int64_t divisor, to[2], count;
} Monkey;

static int64_t business(const char *input, int rounds) {
    Vec(Monkey) troop = {0};
    int64_t product = 1;
    parse_each_block(notes, input) {
        Monkey m = {0};
        Str items;
        parse_as(notes,
                 "Monkey {}: {} Operation: new = old {} {} Test: divisible by {} If true: throw to "
                 "monkey {} If false: throw to monkey {}",
                 &m.to[0], &items, &m.operation, &m.operand, &m.divisor, &m.to[1], &m.to[0]);
        m.items = parse_ints(items);
        product *= m.divisor;
        vec_push(&troop, m);
    }
    for (int round = 0; round < rounds; round++)
        vec_each(m, &troop)
            for (; m->items.len > 0; m->count++) {
                int64_t old = vec_pop(&m->items),
                        other = str_eq(m->operand, "old") ? old : parse_int(m->operand);
                int64_t worry = m->operation == '+' ? old + other : old * other;
                worry = rounds == 20 ? worry / 3 : worry % product;
                Ints *next = &troop.items[m->to[worry % m->divisor == 0]].items;
                vec_push(next, worry);
            }
    vec_sort_by(m, &troop, -m->count);
    return vec_at(&troop, 0).count * vec_at(&troop, 1).count;
}

START_TEST(monkeys_take_turns) {
    for (int size = 4; size <= 8; size++) {
        const char *input = day_generate(&day11, (uint64_t)size, size, NULL);
        assert_answer(&day11, 1, input, NULL, business(input, 20));
        assert_answer(&day11, 2, input, NULL, business(input, 10000));
    }
}

enum { LIMIT = 7, MARGIN = 12 };

// Adds a random sensor to the input and to a map of '.' (free), '#' and 'B'.
static void add_sensor(Random *random, StrBuf *input, Grid map) {
    int x = (int)random_int(random, -2, LIMIT + 2), y = (int)random_int(random, -2, LIMIT + 2);
    int dx = (int)random_int(random, -3, 3), dy = (int)random_int(random, -3, 3);
    strbuf_format(input, "Sensor at x=%d, y=%d: closest beacon is at x=%d, y=%d\n", x, y, x + dx,
                  y + dy);
    Point sensor = {x + MARGIN, y + MARGIN};
    grid_each(p, map)
        if (point_manhattan(p, sensor) <= abs(dx) + abs(dy) && grid_at(map, p) == '.')
            grid_at(map, p) = '#';
    grid_at(map, point_add(sensor, (Point){dx, dy})) = 'B';
}

// Sensors are added until the square is covered, which often passes through one free cell.
START_TEST(sensors_cover_cell_by_cell) {
    int unique = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = {seed};
        StrBuf text = {0};
        Grid map = grid_new(LIMIT + 2 * MARGIN, LIMIT + 2 * MARGIN, '.');
        for (int free_cells = 1; free_cells > 0;) {
            add_sensor(&random, &text, map);
            int64_t empty = free_cells = 0, frequency = 0;
            grid_each(p, map) {
                Point cell = {p.x - MARGIN, p.y - MARGIN};
                empty += cell.y == 3 && grid_at(map, p) == '#';
                if (grid_at(map, p) != '.' ||
                    !box_contains((Box){{0, 0}, {LIMIT, LIMIT}, true}, cell))
                    continue;
                frequency = cell.x * 4000000 + cell.y;
                free_cells++;
            }
            const char *input = strbuf_str(&text).data;
            assert_answer(&day15, 1, input, "row=3", empty);
            if (free_cells == 1)
                assert_answer(&day15, 2, input, "limit=7", frequency);
            else
                assert_contains(day_solve(&day15, 2, input, "limit=7").error,
                                free_cells ? "several" : "no cell");
            unique += free_cells == 1;
        }
    }
    ck_assert_int_gt(unique, 100);
}

START_TEST(steam_floods_a_box) {
    enum { SIDE = 9 };
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        Set(Point3) lava = {0};
        StrBuf text = {0};
        // Odd seeds give a shell, perhaps with a leak, around a hollow with a few loose cubes.
        for (int i = 0; i < SIDE * SIDE * SIDE; i++) {
            Point3 p = {i % SIDE, i / SIDE % SIDE, i / SIDE / SIDE};
            bool shell = p.x % (SIDE - 1) == 0 || p.y % (SIDE - 1) == 0 || p.z % (SIDE - 1) == 0;
            if (random_real(&random) > (seed % 2 ? shell ? 0.998 : 0.01 : 0.05 + (double)seed / 70))
                continue;
            set_add(&lava, p);
            strbuf_format(&text, "%d,%d,%d\n", p.x, p.y, p.z);
        }

        Box3 room = {{-1, -1, -1}, {SIDE, SIDE, SIDE}, true};
        Search(Point3) steam = {0};
        int64_t faces = 0;
        search_start(&steam, room.min);
        search_each(here, &steam)
            point3_each_neighbor6(next, here) {
                if (set_has(&lava, next))
                    faces++;
                else if (box3_contains(room, next))
                    search_step(&steam, next);
            }
        assert_answer(&day18, 2, strbuf_str(&text).data, NULL, faces);
    }
}

// Moves every blizzard, and spreads everywhere one can be, a minute at a time.
static int64_t trips(const char *input, int count) {
    Grid map = grid_parse(str_of(input), NULL), floor = grid_new(map.width - 2, map.height - 2, 0);
    Point ends[2] = {{1, 0}, {map.width - 2, map.height - 1}}, corner = {1, 1};
    int minute = 0;
    for (int trip = 0; trip < count; trip++) {
        Grid here = grid_new(map.width, map.height, 0);
        for (grid_at(here, ends[trip % 2]) = 1; !grid_at(here, ends[1 - trip % 2]);) {
            Grid before = grid_copy(here);
            minute++;
            grid_each(p, map)
                point_each_neighbor4(next, p)
                    if (grid_at(map, p) != '#' && grid_get(before, next, 0)) grid_at(here, p) = 1;
            grid_each(p, floor) {
                char cell = grid_at(map, point_add(p, corner));
                Point moved =
                    grid_wrap(floor, point_add(p, point_scale(point_direction(cell), minute)));
                if (cell != '.') grid_at(here, point_add(moved, corner)) = 0;
            }
        }
    }
    return minute;
}

START_TEST(blizzards_move_minute_by_minute) {
    for (int size = 1; size <= 30; size++) {
        const char *input = day_generate(&day24, (uint64_t)size, size, NULL);
        assert_answer(&day24, 1, input, NULL, trips(input, 1));
        assert_answer(&day24, 2, input, NULL, trips(input, 3));
    }
}

TEST_SUITE("short days against models", monkeys_take_turns, sensors_cover_cell_by_cell,
           steam_floods_a_box, blizzards_move_minute_by_minute)
