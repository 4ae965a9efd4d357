#include <aoc.h>

static Answer part1(Puzzle *puzzle) {
    int weight = (int)parse_ints(puzzle->input).items[0];
    volatile int grams = weight * 1000000000;
    (void)grams;
    return answer_int(weight);
}

static Answer part2(Puzzle *puzzle) {
    if (puzzle->input.len > 1000) printf("%d\n", (int64_t)puzzle->input.len);
    return answer_int(puzzle->input.len);
}

AOC_DAY(.part1 = part1, .part2 = part2);
