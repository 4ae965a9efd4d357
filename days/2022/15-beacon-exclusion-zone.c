// A sensor covers one interval of a row, and part 1 merges those. For part 2, imagine a diagonal
// walk up and left from a free cell, over free cells. It ends at an edge of the square, or on one
// of the two diagonals just past a sensor's lower right side. So only those lines are searched,
// jumping over each sensor on the way, whatever the square's size.
//
// The parameters `row` and `limit` are for the example, which has 10 and 20.
#include <aoc.h>

typedef struct {
    int64_t x, y, range;
    Point beacon;
} Sensor;

typedef Vec(Sensor) Sensors;
typedef Set(Point) Cells;

static void prepare(Puzzle *puzzle) {
    Sensors *sensors = puzzle->state = arena_new(Sensors, 1);
    parse_each_line(line, puzzle->input) {
        Point at, beacon;
        parse_as(line, "Sensor at x={}, y={}: closest beacon is at x={}, y={}", &at.x, &at.y,
                 &beacon.x, &beacon.y);
        vec_push(sensors, (Sensor){at.x, at.y, point_manhattan(at, beacon), beacon});
    }
}

static Answer part1(Puzzle *puzzle) {
    Sensors *sensors = puzzle->state;
    int64_t row = puzzle_param_int_in(puzzle, "row", 2000000, INT32_MIN, INT32_MAX);
    Intervals empty = {0};
    vec_each(sensor, sensors) {
        int64_t reach = sensor->range - llabs(sensor->y - row);
        intervals_add(&empty, (Interval){sensor->x - reach, sensor->x + reach});
    }
    vec_each(sensor, sensors)
        if (sensor->beacon.y == row)
            intervals_remove(&empty, (Interval){sensor->beacon.x, sensor->beacon.x});
    return answer_int(intervals_count(&empty));
}

// How many steps from (x, y) get past the first sensor that covers it, or 0 if the cell is free.
static int64_t steps_out(const Sensors *sensors, int64_t x, int64_t y, Point step) {
    vec_each(sensor, sensors) {
        int64_t dx = x - sensor->x, dy = y - sensor->y;
        if (llabs(dx) + llabs(dy) > sensor->range) continue;
        int64_t left =
            sensor->range - (step.x ? step.x * dx : llabs(dx)) - (step.y ? step.y * dy : llabs(dy));
        return 1 + (step.x && step.y ? left / 2 : left);
    }
    return 0;
}

// Adds the free cells among the `count` from (x, y) on, until two are known.
static void scan(const Sensors *sensors, int64_t x, int64_t y, Point step, int64_t count,
                 Cells *found) {
    for (int64_t t = 0, skip; t < count && found->len < 2; t += math_max(skip, 1))
        if ((skip = steps_out(sensors, x + t * step.x, y + t * step.y, step)) == 0)
            set_add(found, (Point){(int)(x + t * step.x), (int)(y + t * step.y)});
}

static Answer part2(Puzzle *puzzle) {
    Sensors *sensors = puzzle->state;
    int64_t limit = puzzle_param_int_in(puzzle, "limit", 4000000, 0, INT32_MAX);
    Cells found = {0};
    scan(sensors, 0, 0, POINT_RIGHT, limit + 1, &found);
    scan(sensors, 0, 0, POINT_DOWN, limit + 1, &found);
    vec_each(sensor, sensors)
        for (int past = 1; past <= 2; past++) {
            int64_t sum =
                sensor->x + sensor->y + sensor->range + past; // of x and y on the diagonal
            int64_t first = math_max(sensor->x + 1, 0, sum - limit);
            int64_t last = math_min(sensor->x + sensor->range + 1, limit, sum);
            scan(sensors, first, sum - first, (Point){1, -1}, last - first + 1, &found);
        }
    if (found.len == 0) puzzle_reject(puzzle, 0, "the sensors leave no cell free");

    Point beacon = found.items[0]; // the walks of other free cells may end here too
    scan(sensors, beacon.x, beacon.y, (Point){1, 1}, limit + 1 - math_max(beacon.x, beacon.y),
         &found);
    if (found.len > 1)
        puzzle_reject(puzzle, 0,
                      "the sensors leave several cells free (a small input needs --param limit=N)");
    return answer_int(beacon.x * INT64_C(4000000) + beacon.y);
}

// `size` sensors, but at least four. With a beacon on each side of the free cell, a sensor's range
// ends just short of that cell, and the first four are far enough out to cover a quadrant each.
static void generate(PuzzleGenerator *generator) {
    enum { LIMIT = 4000000 };
    Random random = {generator->seed};
    Point hole;
    hole.x = (int)random_int(&random, 4, LIMIT - 4);
    hole.y = (int)random_int(&random, 4, LIMIT - 4);
    for (int i = 0; i < math_max(generator->size, 4); i++) {
        int across = i & 1 ? LIMIT - hole.x : hole.x, down = i & 2 ? LIMIT - hole.y : hole.y;
        int dx = (int)random_int(&random, i < 4 ? across / 2 + 1 : 2, across) * (i & 1 ? 1 : -1);
        int dy = (int)random_int(&random, i < 4 ? down / 2 + 1 : 2, down) * (i & 2 ? 1 : -1);
        fprintf(generator->out, "Sensor at x=%d, y=%d: closest beacon is at x=%d, y=%d\n",
                hole.x + dx, hole.y + dy, hole.x + math_sign(dx), hole.y);
    }
}

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .generate = generate,
        .sample_size = 30);
