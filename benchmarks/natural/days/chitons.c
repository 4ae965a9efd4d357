// A Search over points, with costs from 1 to 9, as in 2021/15.
#include <aoc.h>

static Answer part1(Puzzle *puzzle) {
    Grid cave = grid_parse(puzzle->input, "1-9");
    Search(Point) search = {0};
    search_start(&search, (Point){0, 0});
    search_each(here, &search) {
        if (point_eq(here, (Point){cave.width - 1, cave.height - 1})) break;
        point_each_neighbor4(next, here)
            if (grid_contains(cave, next)) search_step_by(&search, grid_at(cave, next) - '0', next);
    }
    return answer_int(search.cost);
}

static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    Grid cave = grid_new(generator->size, generator->size, '1');
    grid_each(p, cave) grid_at(cave, p) = random_char(&random, "123456789");
    fputs(grid_text(cave).data, generator->out);
}

AOC_DAY(.part1 = part1, .generate = generate, .sample_size = 500);
