// Every place where the expedition could be is a bit in a grid. Each minute that grid spreads by a
// step, and loses the cells with a blizzard: those of each wind start in a grid of their own, which
// is seen shifted by the minute. One can always wait at an opening, so each trip is best made as
// early as possible.
#include <aoc.h>
#include <aoc/bitgrid.h>

typedef struct {
    BitGrid winds[4];     // in the order of POINT_STEPS4
    Point entrance, exit; // the cells of the floor beside the openings
    int64_t first_trip;
} Valley;

enum { NO_WAY = -1 };

// The column of the floor that the top or the bottom wall opens to.
static int opening(Grid map, int y) {
    Str wall = {grid_row(map, y) + 1, map.width - 2};
    if (map.height < 3 || str_count(wall, '.') != 1)
        grid_reject(map, (Point){0, y}, "this wall needs one opening, and a floor beside it");
    return (int)str_find(wall, '.');
}

static Valley read_valley(Str text) {
    Grid map = grid_parse(text, "#.<>^v");
    for (int y = 0; y < map.height; y++)
        for (int x = 0; x < map.width; x++) {
            bool side = x == 0 || x == map.width - 1, end = y == 0 || y == map.height - 1;
            char cell = grid_at(map, (Point){x, y});
            if ((cell == '#') != (side || end) && (side || cell != '.'))
                grid_reject(map, (Point){x, y},
                            "'%c' in column %d: walls go all round the valley, and nowhere else",
                            cell, x + 1);
        }
    Valley valley = {.entrance = {opening(map, 0), 0}};
    valley.exit = (Point){opening(map, map.height - 1), map.height - 3};
    Grid floor = grid_crop(map, (Box){{1, 1}, {map.width - 2, map.height - 2}});
    for (int i = 0; i < 4; i++) valley.winds[i] = bitgrid_from(floor, "^>v<"[i]);
    return valley;
}

// The earliest minute of arrival, or NO_WAY. The blizzards repeat after a period, and the grid only
// gains cells from one period to the next. Once it gains none, it never will.
static int64_t cross(const Valley *valley, Point from, Point to, int64_t departure) {
    BitGrid here = bitgrid_new(valley->winds->width, valley->winds->height);
    int64_t period = math_lcm(here.width, here.height), minute = departure;
    for (int64_t known = -1; departure != NO_WAY && bitgrid_count(here) > known;) {
        known = bitgrid_count(here);
        for (int64_t left = period; left > 0; left--) {
            minute++;
            bitgrid_spread(here);
            bitgrid_add(here, 1, from);
            for (int i = 0; i < 4; i++)
                bitgrid_subtract(here, valley->winds[i], point_scale(POINT_STEPS4[i], minute));
            if (bitgrid_has(here, to)) return minute + 1;
        }
    }
    return NO_WAY;
}

static int64_t fetch_snacks(const Valley *valley) {
    int64_t back = cross(valley, valley->exit, valley->entrance, valley->first_trip);
    return cross(valley, valley->entrance, valley->exit, back);
}

static void prepare(Puzzle *puzzle) {
    Valley valley = read_valley(puzzle->input);
    valley.first_trip = cross(&valley, valley.entrance, valley.exit, 0);
    if (valley.first_trip == NO_WAY) puzzle_reject(puzzle, 0, "the blizzards leave no way across");
    puzzle->state = arena_copy(&valley, 1);
}

static Answer part1(Puzzle *puzzle) { return answer_int(((Valley *)puzzle->state)->first_trip); }

static Answer part2(Puzzle *puzzle) {
    int64_t arrival = fetch_snacks(puzzle->state);
    if (arrival == NO_WAY) puzzle_reject(puzzle, 0, "the blizzards leave no way back");
    return answer_int(arrival);
}

// A floor that is `size` wide and a fifth as high. The storm eases until there is a way each way.
static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    for (int percent = 90;; percent -= 5) {
        Grid floor = grid_new(generator->size, generator->size / 5 + 1, '.');
        grid_each(p, floor) {
            bool at_opening = p.x == 0 || p.x == floor.width - 1; // none may blow out of the valley
            if (random_int(&random, 0, 99) < percent)
                grid_at(floor, p) = random_char(&random, at_opening ? "<>" : "<>^v");
        }
        Grid map = grid_pad(floor, 1, '#');
        grid_at(map, (Point){1, 0}) = grid_at(map, (Point){floor.width, floor.height + 1}) = '.';
        Valley valley = read_valley(grid_text(map));
        valley.first_trip = cross(&valley, valley.entrance, valley.exit, 0);
        if (fetch_snacks(&valley) == NO_WAY) continue;
        fputs(grid_text(map).data, generator->out);
        return;
    }
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .generate = generate,
        .sample_size = 120);
