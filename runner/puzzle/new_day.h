// `aoc new`: a day's source file and example, with its input and title if the site can give them.
#pragma once

#include "workspace/modules.h"

typedef struct {
    bool wait;    // count down to the unlock first
    bool offline; // use only a page that is saved
    int year;     // the year of days whose paths have none
} NewDayOptions;

typedef struct {
    Words made;            // the files that were created
    const char *kept;      // the day's source, if it had one already
    bool example_is_guess; // the example's text has just been taken from the page
} NewDay;

// Nothing is overwritten. If the site fails, the day is started all the same, and then this fails.
// `*day` says what was done either way.
bool new_day_start(const Workspace *workspace, PuzzleId id, NewDayOptions options, NewDay *day,
                   Error *error);
