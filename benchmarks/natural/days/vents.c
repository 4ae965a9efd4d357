// A Map that counts the points of lines in a square of 1,000, as in 2021/05.
#include <aoc.h>

static Answer part1(Puzzle *puzzle) {
    Map(Point, int) vents = {0};
    parse_each_line(line, puzzle->input) {
        Point at, end;
        parse_as(line, "{},{} -> {},{}", &at.x, &at.y, &end.x, &end.y);
        Point step = point_sign(point_sub(end, at));
        for (; !point_eq(at, end); at = point_add(at, step)) map_at(&vents, at)++;
        map_at(&vents, end)++;
    }
    int crossings = 0;
    map_each(entry, &vents) crossings += entry->value > 1;
    return answer_int(crossings);
}

static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    Box square = box_of((Point){10, 10}, (Point){989, 989});
    for (int count = 0; count < generator->size;) {
        Point from = {(int)random_int(&random, 10, 989)};
        from.y = (int)random_int(&random, 10, 989);
        Point step = POINT_STEPS8[random_int(&random, 0, 7)];
        Point to = point_add(from, point_scale(step, random_int(&random, 50, 979)));
        if (!box_contains(square, to)) continue;
        fprintf(generator->out, "%d,%d -> %d,%d\n", from.x, from.y, to.x, to.y);
        count++;
    }
}

AOC_DAY(.part1 = part1, .generate = generate, .sample_size = 500);
