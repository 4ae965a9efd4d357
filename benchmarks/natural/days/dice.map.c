// dice.c with a Map in place of MEMO.
#include <aoc.h>

#include "dice.h"

typedef struct {
    int at, score, other_at, other_score;
} Game;

typedef Map(Game, Wins) Known;

static Wins play(Known *known, Game game) {
    Wins *found = map_find(known, game);
    if (found) return *found;
    if (game.other_score >= GOAL) return map_put(known, game, (Wins){0, 1});
    Wins wins = {0};
    for (int roll = 0; roll < 7; roll++) {
        int to = (game.at + roll + 2) % FIELDS + 1;
        Wins after = play(known, (Game){game.other_at, game.other_score, to, game.score + to});
        wins.mine += ROLLS[roll] * after.theirs;
        wins.theirs += ROLLS[roll] * after.mine;
    }
    return map_put(known, game, wins);
}

static Answer part1(Puzzle *puzzle) {
    Known known = {0};
    int64_t total = 0;
    parse_each_line(line, puzzle->input) {
        int first, second;
        parse_as(line, "{1..10} against {1..10}", &first, &second);
        total += play(&known, (Game){first, 0, second, 0}).mine;
    }
    return answer_int(total);
}

AOC_DAY(.part1 = part1);
