// {{puzzle}} {{title}}
#include <aoc.h>

static Answer part1(Puzzle *puzzle) {
    (void)puzzle;
    return answer_unsolved();
}

static Answer part2(Puzzle *puzzle) {
    (void)puzzle;
    return answer_unsolved();
}

AOC_DAY(.part1 = part1, .part2 = part2);
