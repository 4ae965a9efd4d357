// MEMO on four small integers.
#include <aoc.h>
#include <aoc/memo.h>

#include "dice.h"

MEMO(Wins, play, (int, at), (int, score), (int, other_at), (int, other_score)) {
    if (other_score >= GOAL) return (Wins){0, 1};
    Wins wins = {0};
    for (int roll = 0; roll < 7; roll++) {
        int to = (at + roll + 2) % FIELDS + 1;
        Wins after = play(other_at, other_score, to, score + to);
        wins.mine += ROLLS[roll] * after.theirs;
        wins.theirs += ROLLS[roll] * after.mine;
    }
    return wins;
}

static Answer part1(Puzzle *puzzle) {
    int64_t total = 0;
    parse_each_line(line, puzzle->input) {
        int first, second;
        parse_as(line, "{1..10} against {1..10}", &first, &second);
        total += play(first, 0, second, 0).mine;
    }
    return answer_int(total);
}

static void generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    for (int i = 0; i < generator->size; i++) {
        int first = (int)random_int(&random, 1, FIELDS);
        fprintf(generator->out, "%d against %d\n", first, (int)random_int(&random, 1, FIELDS));
    }
}

AOC_DAY(.part1 = part1, .generate = generate, .sample_size = 1);
