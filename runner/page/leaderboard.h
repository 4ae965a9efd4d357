// A private leaderboard. The site's fields come and go, so a missing one reads as 0.
#pragma once

#include <aoc/str.h>
#include <aoc/vec.h>

#include "base/error.h"
#include "model/puzzle_id.h"

typedef struct {
    Str name;
    int64_t score, stars;
    int64_t last_star;           // in Unix seconds
    int day_stars[LAST_DAY + 1]; // by day
} Member;

typedef Vec(Member) Leaderboard;

// The members, best first. Fails if this is not the JSON of a leaderboard.
bool leaderboard_parse(Str bytes, Leaderboard *board, Error *error);
