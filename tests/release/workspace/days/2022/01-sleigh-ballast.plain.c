// A variant, which borrows the default's generator and check.
#include <aoc.h>

static Answer part1(Puzzle *puzzle) {
    int64_t total = 0;
    parse_each_line(line, puzzle->input) total += parse_int(line);
    return answer_int(total);
}

AOC_DAY(.part1 = part1);
