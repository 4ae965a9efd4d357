// <aoc/day.h> in C++.
#include <aoc/day.h>
#include <string>

static Answer part1(Puzzle *puzzle) { return answer_int(puzzle->input.len); }
static Answer part2(Puzzle *) { return answer_str(std::string(3, 'x')); }

AOC_DAY(.part2 = part2, .part1 = part1);
