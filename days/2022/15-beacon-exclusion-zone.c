// A sensor covers one interval of any straight line. Part 1 merges those along a row. For part 2,
// walk up and left from a free cell: that ends at an edge of the square, or on one of the two
// diagonals just past a sensor's range. So only those lines are searched, whatever the square's
// size.
//
// The parameters `row` and `limit` are for the example, which has 10 and 20.
#include <aoc.h>

typedef struct {
    int64_t x, y, range;
    Point beacon;
} Sensor;

typedef Vec(Sensor) Sensors;
typedef Set(Point) Cells;

// The cells (x + t * dx, y + t * dy).
typedef struct {
    int64_t x, y, dx, dy;
} Line;

static const Interval EVERYWHERE = {INT64_MIN, INT64_MAX};

static void prepare(Puzzle *puzzle) {
    Sensors *sensors = puzzle->state = arena_new(Sensors, 1);
    parse_each_line(line, puzzle->input) {
        Point at, beacon;
        parse_as(line, "Sensor at x={}, y={}: closest beacon is at x={}, y={}", &at.x, &at.y,
                 &beacon.x, &beacon.y);
        vec_push(sensors, (Sensor){at.x, at.y, point_manhattan(at, beacon), beacon});
    }
}

// Those t of an interval for which |offset + slope * t| <= range.
static Interval narrow(Interval t, int64_t offset, int64_t slope, int64_t range) {
    if (slope == 0) return math_abs(offset) <= range ? t : (Interval){1, 0};
    if (slope < 0) return narrow(t, -offset, -slope, range);
    return (Interval){math_max(t.first, -math_div(range + offset, slope)),
                      math_min(t.last, math_div(range - offset, slope))};
}

// In terms of x + y and x - y, a sensor's diamond is a square.
static Interval covered(const Sensor *sensor, Line line) {
    int64_t x = line.x - sensor->x, y = line.y - sensor->y;
    Interval t = narrow(EVERYWHERE, x + y, line.dx + line.dy, sensor->range);
    return narrow(t, x - y, line.dx - line.dy, sensor->range);
}

static Answer part1(Puzzle *puzzle) {
    Sensors *sensors = puzzle->state;
    Line row = {0, puzzle_param_int_in(puzzle, "row", 2000000, INT32_MIN, INT32_MAX), 1, 0};
    Intervals empty = {0};
    vec_each(sensor, sensors) intervals_add(&empty, covered(sensor, row));
    vec_each(sensor, sensors)
        if (sensor->beacon.y == row.y)
            intervals_remove(&empty, (Interval){sensor->beacon.x, sensor->beacon.x});
    return answer_int(intervals_count(&empty));
}

// Adds free cells of the square that lie on a line, until two are known.
static void scan(const Sensors *sensors, int64_t limit, Line line, Cells *found) {
    Intervals left = {0};
    Interval across = narrow(EVERYWHERE, 2 * line.x - limit, 2 * line.dx, limit);
    intervals_add(&left, narrow(across, 2 * line.y - limit, 2 * line.dy, limit));
    vec_each(sensor, sensors) intervals_remove(&left, covered(sensor, line));
    vec_each(gap, &left)
        for (int64_t t = gap->first; t <= gap->last && found->len < 2; t++)
            set_add(found, (Point){(int)(line.x + t * line.dx), (int)(line.y + t * line.dy)});
}

static Answer part2(Puzzle *puzzle) {
    Sensors *sensors = puzzle->state;
    int64_t limit = puzzle_param_int_in(puzzle, "limit", 4000000, 0, INT32_MAX);
    Cells found = {0};
    scan(sensors, limit, (Line){0, 0, 1, 0}, &found);
    scan(sensors, limit, (Line){0, 0, 0, 1}, &found);
    vec_each(sensor, sensors)
        for (int past = 1; past <= 2; past++)
            scan(sensors, limit, (Line){sensor->x + sensor->range + past, sensor->y, 1, -1},
                 &found);
    if (found.len == 0) puzzle_reject(puzzle, 0, "the sensors leave no cell free");

    Point beacon = found.items[0];
    scan(sensors, limit, (Line){beacon.x, beacon.y, 1, 1}, &found); // others may lead to this one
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
