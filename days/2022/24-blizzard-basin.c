// Blizzards are never moved: a cell is hit at minute t if one started t cells upwind of it. They
// all repeat after lcm(width, height) minutes, so A* over (place, minute of that period) ends even
// when there is no way. One can always wait at an opening, so each trip is best made as early as
// possible.
#include <aoc.h>

typedef struct {
    Grid map;
    Point entrance, exit;
    int64_t period, first_trip;
} Valley;

typedef struct {
    Point place;
    int64_t minute;
} State;

enum { NO_WAY = -1 };

static Valley read_valley(Str text) {
    Grid map = grid_parse(text, "#.<>^v");
    Box floor = {{1, 1}, {map.width - 2, map.height - 2}, true};
    Points openings[2] = {0};
    grid_each(p, map) {
        bool opening =
            grid_at(map, p) == '.' && p.x > 0 && p.x < map.width - 1 && !box_contains(floor, p);
        if (opening)
            vec_push(&openings[p.y > 0], p);
        else if (box_contains(floor, p) == (grid_at(map, p) == '#'))
            grid_reject(map, p,
                        "'%c' in column %d: walls go all round the valley, and nowhere else",
                        grid_at(map, p), p.x + 1);
    }
    for (int i = 0; i < 2; i++)
        if (openings[i].len != 1 || map.height < 3)
            grid_reject(map, (Point){0, i * map.height},
                        "this wall needs one opening, and a floor beside it");
    return (Valley){map, openings[0].items[0], openings[1].items[0],
                    math_lcm(map.width - 2, map.height - 2)};
}

static bool is_clear(Grid map, State state) {
    Point p = state.place;
    if (grid_get(map, p, '#') == '#') return false;
    if (p.y == 0 || p.y == map.height - 1) return true;
    int width = map.width - 2, height = map.height - 2;
    return grid_at(map, (Point){1 + (int)math_mod(p.x - 1 - state.minute, width), p.y}) != '>' &&
           grid_at(map, (Point){1 + (int)math_mod(p.x - 1 + state.minute, width), p.y}) != '<' &&
           grid_at(map, (Point){p.x, 1 + (int)math_mod(p.y - 1 - state.minute, height)}) != 'v' &&
           grid_at(map, (Point){p.x, 1 + (int)math_mod(p.y - 1 + state.minute, height)}) != '^';
}

// The earliest minute of arrival, or NO_WAY.
static int64_t cross(const Valley *valley, Point from, Point to, int64_t departure) {
    Search(State) search = {0};
    if (departure != NO_WAY) search_start(&search, (State){from, departure % valley->period});
    search_each(state, &search) {
        if (point_eq(state.place, to)) return departure + search.cost;
        for (int i = 0; i <= 4; i++) { // four steps, and waiting
            State next = {state.place, (state.minute + 1) % valley->period};
            if (i < 4) next.place = point_add(state.place, POINT_STEPS4[i]);
            if (is_clear(valley->map, next))
                search_step_toward(&search, 1, point_manhattan(next.place, to), next);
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
