// {{puzzle}} {{title}}
#include <aoc.h>
#include <aoc/debug.h>
#include <aoc/graph.h>
#include <aoc/memo.h>

static Answer part1(Puzzle *puzzle) {
    (void)puzzle;
    return answer_unsolved();
}

static Answer part2(Puzzle *puzzle) {
    (void)puzzle;
    return answer_unsolved();
}

AOC_DAY(.part1 = part1, .part2 = part2);
