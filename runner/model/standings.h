// The stars that people have won in one year: the user's calendar, and a private leaderboard.
#pragma once

#include <aoc/str.h>
#include <aoc/vec.h>

#include "model/puzzle_id.h"

typedef struct {
    Str user;
    int stars[LAST_DAY + 1]; // by day
    int year;
} Calendar;

typedef Vec(Calendar) Calendars;

// Times are in Unix seconds. The site's fields come and go, so a missing one reads as 0.
typedef struct {
    Str name, id;
    int64_t score, stars;
    int64_t last_star;
    int day_stars[LAST_DAY + 1];         // by day
    int64_t star_times[LAST_DAY + 1][2]; // by day, for part 1 and part 2
} Member;

typedef Vec(Member) Leaderboard;
