// The mock site's puzzle, with every entry that a day can have.
#include <aoc.h>

static void prepare(Puzzle *puzzle) {
    Ints *weights = puzzle->state = arena_new(Ints, 1);
    *weights = parse_ints(puzzle->input);
}

static Answer part1(Puzzle *puzzle) { return answer_int(math_sum((Ints *)puzzle->state)); }

static Answer part2(Puzzle *puzzle) {
    Ints *weights = puzzle->state;
    vec_sort(weights);
    return answer_int(vec_last(weights) * puzzle_param_int(puzzle, "scale", 1));
}

static bool check(AnswerCheck *check) {
    return check->puzzle->input.len > 0 && check->part > 0 &&
           parse_int(check->answer) == parse_int(check->expected);
}

static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    int64_t heaviest = puzzle_param_int(generator->puzzle, "heaviest", 999);
    for (int line = 0; line < generator->size; line++)
        fprintf(generator->out, "%" PRId64 "\n", random_int(&random, 1, heaviest));
}

static void show(Puzzle *puzzle) {
    uint32_t palette[256] = {['#'] = show_blend(0x000000, 0xFF8000, 0.5)};
    show_frame(puzzle, .grid = grid_new(2, 2, '#'), .palette = palette, .origin = {1, 1},
               .caption = "by name");
    show_frame(puzzle, grid_new(3, 3, '.'), NULL, (Point){0, 0}, "by position");
}

AOC_DAY(part1, part2, prepare, check, generate, 5, show);
