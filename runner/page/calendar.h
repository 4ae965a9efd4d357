// The stars that a year's calendar shows.
#pragma once

#include <aoc/str.h>

#include "base/error.h"
#include "model/puzzle_id.h"

typedef struct {
    Str user;
    int stars[LAST_DAY + 1]; // by day
} Calendar;

// Fails if the page has no calendar.
bool calendar_parse(Str bytes, Calendar *calendar, Error *error);
