// A knot that no longer touches the one ahead makes a king's move towards it. A set of points holds
// the tail's trail, so the rope may wander anywhere.
#include <aoc.h>

static Answer places_of_tail(Puzzle *puzzle, int knots) {
    Point *rope = arena_new(Point, knots);
    Set(Point) trail = {0};
    set_add(&trail, rope[0]);
    parse_each_line(motion, puzzle->input) {
        char direction;
        int steps;
        parse_as(motion, "{UDLR} {0..}", &direction, &steps);
        for (Point step = point_direction(direction); steps > 0; steps--) {
            rope[0] = point_add(rope[0], step);
            for (int i = 1; i < knots && point_chebyshev(rope[i - 1], rope[i]) > 1; i++) {
                rope[i] = point_add(rope[i], point_sign(point_sub(rope[i - 1], rope[i])));
                if (i == knots - 1) set_add(&trail, rope[i]);
            }
        }
    }
    return answer_int(trail.len);
}

static Answer part1(Puzzle *puzzle) { return places_of_tail(puzzle, 2); }
static Answer part2(Puzzle *puzzle) { return places_of_tail(puzzle, 10); }

// `size` motions, which get longer.
static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    for (int64_t i = 0; i < generator->size; i++) {
        int steps = (int)random_int(&random, 1, 2 + 18 * i / generator->size);
        fprintf(generator->out, "%c %d\n", random_char(&random, "UDLR"), steps);
    }
}

AOC_DAY(.part1 = part1, .part2 = part2, .generate = generate, .sample_size = 2000);
