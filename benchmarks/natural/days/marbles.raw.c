#include "raw.h"

enum { RING = 1 << 20 };

static Answer part1(Puzzle *puzzle) {
    static int circle[RING];
    static int64_t scores[500];
    const char *at = puzzle->input.data;
    int players, last;
    if (!next_int(&at, &players) || !next_int(&at, &last)) return answer_unsolved();
    unsigned front = 0, back = 1;
    for (int marble = 1; marble <= last; marble++) {
        if (marble % 23 == 0) {
            for (int i = 0; i < 7; i++) circle[--front % RING] = circle[--back % RING];
            scores[marble % players] += marble + circle[--back % RING];
            circle[back++ % RING] = circle[front++ % RING];
        } else {
            circle[back++ % RING] = circle[front++ % RING];
            circle[back++ % RING] = marble;
        }
    }
    int64_t best = 0;
    for (int i = 0; i < players; i++) best = scores[i] > best ? scores[i] : best;
    return answer_int(best);
}

AOC_DAY(.part1 = part1);
