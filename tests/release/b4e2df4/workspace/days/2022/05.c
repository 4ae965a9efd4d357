#include <aoc.h>

static Answer part1(Puzzle *puzzle) { return answer_int(math_sum(parse_ints(puzzle->input))); }
static Answer part2(Puzzle *puzzle) { return answer_int(2 * math_sum(parse_ints(puzzle->input))); }

AOC_DAY(.part1 = part1, .part2 = part2);
