#include "dice.h"
#include "raw.h"

static Wins known[FIELDS][GOAL][FIELDS][GOAL + FIELDS];

static Wins play(int at, int score, int other_at, int other_score) {
    Wins *found = &known[at - 1][score][other_at - 1][other_score];
    if (found->mine || found->theirs) return *found;
    if (other_score >= GOAL) return *found = (Wins){0, 1};
    Wins wins = {0};
    for (int roll = 0; roll < 7; roll++) {
        int to = (at + roll + 2) % FIELDS + 1;
        Wins after = play(other_at, other_score, to, score + to);
        wins.mine += ROLLS[roll] * after.theirs;
        wins.theirs += ROLLS[roll] * after.mine;
    }
    return *found = wins;
}

static Answer part1(Puzzle *puzzle) {
    const char *at = puzzle->input.data;
    int64_t total = 0;
    for (int starts[2]; next_ints(&at, starts, 2);) total += play(starts[0], 0, starts[1], 0).mine;
    return answer_int(total);
}

AOC_DAY(.part1 = part1);
