// A private leaderboard on stdout.
#pragma once

#include "model/standings.h"

// The members by rank, with a mark for each of the event's days.
void leaderboard_print(Leaderboard board, int days);

// Each member's time from the unlock to the two stars of one day, fastest first.
void leaderboard_print_day(Leaderboard board, PuzzleId day);

// For programs; docs/site.md has the format. With a `day` of 0 it has every day.
void leaderboard_print_json(Leaderboard board, int64_t id, PuzzleId day);
