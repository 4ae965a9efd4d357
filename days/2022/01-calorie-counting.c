// Each block of lines is an elf. With their totals sorted from the largest down, both parts need
// only the first three.
#include <aoc.h>

static void prepare(Puzzle *puzzle) {
    Ints *totals = puzzle->state = arena_new(Ints, 1);
    parse_each_block(elf, puzzle->input) {
        int64_t total = 0;
        parse_each_line(snack, elf) total += parse_int_in(snack, 0, INT32_MAX);
        vec_push(totals, total);
    }
    vec_sort_by(total, totals, -*total);
    vec_resize(totals, 3);
}

static Answer part1(Puzzle *puzzle) { return answer_int(vec_first((Ints *)puzzle->state)); }
static Answer part2(Puzzle *puzzle) { return answer_int(math_sum((Ints *)puzzle->state)); }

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

AOC_DAY(.prepare = prepare, .part1 = part1, .part2 = part2, .generate = generate,
        .sample_size = 250);
