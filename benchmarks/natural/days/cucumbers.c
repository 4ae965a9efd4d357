// grid_wrap, grid_at and grid_copy at each step, as in 2021/25.
#include <aoc.h>

static int move_herd(Grid *floor, char herd) {
    Grid next = grid_copy(*floor);
    Point step = point_direction(herd);
    int moves = 0;
    grid_each(p, *floor) {
        if (grid_at(*floor, p) != herd) continue;
        Point to = grid_wrap(*floor, point_add(p, step));
        if (grid_at(*floor, to) != '.') continue;
        grid_at(next, p) = '.';
        grid_at(next, to) = herd;
        moves++;
    }
    *floor = next;
    return moves;
}

static Answer part1(Puzzle *puzzle) {
    Grid floor = grid_parse(puzzle->input, ".>v");
    int moves = 0;
    for (int step = 0; step < 50; step++) {
        moves += move_herd(&floor, '>');
        moves += move_herd(&floor, 'v');
    }
    return answer_int(moves);
}

static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    Grid floor = grid_new(generator->size + 2, generator->size, '.');
    grid_each(p, floor) grid_at(floor, p) = random_char(&random, "..>v");
    fputs(grid_text(floor).data, generator->out);
}

AOC_DAY(.part1 = part1, .generate = generate, .sample_size = 137);
