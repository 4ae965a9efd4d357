// Each block of lines is an elf. With their totals sorted from the largest down, both parts add up
// the first few.
#include <aoc.h>

static Answer carried_by_top(Puzzle *puzzle, int elves) {
    Ints totals = {0};
    parse_each_block(elf, puzzle->input) {
        vec_push(&totals, 0);
        parse_each_line(snack, elf) vec_last(&totals) += parse_int_in(snack, 0, INT32_MAX);
    }
    vec_sort_by(total, &totals, -*total);
    vec_resize(&totals, elves);
    return answer_int(math_sum(&totals));
}

static Answer part1(Puzzle *puzzle) { return carried_by_top(puzzle, 1); }
static Answer part2(Puzzle *puzzle) { return carried_by_top(puzzle, 3); }

// `size` elves.
static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    for (int elf = 0; elf < generator->size; elf++) {
        if (elf > 0) fputc('\n', generator->out);
        int snacks = (int)random_int(&random, 1, 15);
        for (int i = 0; i < snacks; i++)
            fprintf(generator->out, "%d\n", (int)random_int(&random, 1000, 75000 / snacks));
    }
}

AOC_DAY(.part1 = part1, .part2 = part2, .generate = generate, .sample_size = 250);
