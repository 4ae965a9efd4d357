#include "raw.h"

static Answer part1(Puzzle *puzzle) {
    int64_t forward = 0, depth = 0, aim = 0;
    for (const char *at = puzzle->input.data; *at; at++) {
        char command = *at;
        int amount;
        if (!next_int(&at, &amount)) break;
        if (command == 'f') {
            forward += amount;
            depth += aim * amount;
        } else {
            aim += command == 'd' ? amount : -amount;
        }
    }
    return answer_int(forward * depth);
}

AOC_DAY(.part1 = part1);
