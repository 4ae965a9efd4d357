// When puzzles unlock.
#pragma once

#include "model/puzzle_id.h"
#include "workspace/workspace.h"

// The time in Unix seconds, and in milliseconds.
int64_t events_now(void);
int64_t events_now_ms(void);

// Sets that clock, for this process only. It starts as the machine's.
void events_set_clock(int64_t now_ms);

// The moment at which a dated puzzle unlocks.
int64_t events_unlock(PuzzleId id);

// The year of the newest event that has begun.
int events_latest_year(void);

// The number of puzzles in a year: as [days] in aoc.ini says, or else by the site's rule.
int events_days(const Workspace *workspace, int year);

static inline bool events_is_final_day(const Workspace *workspace, PuzzleId id) {
    return id.day == events_days(workspace, id.year);
}

// The newest puzzle of a year that has unlocked, or its first if none has.
PuzzleId events_newest(const Workspace *workspace, int year);

// The next puzzle to unlock, of any year.
PuzzleId events_next(const Workspace *workspace);

// Fails for a puzzle that the site will never have; the second also for one that is still locked.
bool events_check_exists(const Workspace *workspace, PuzzleId id, Error *error);
bool events_check_open(const Workspace *workspace, PuzzleId id, Error *error);

// A length of time in its two largest units: "45s", "4m 38s", "2h 05m", "3d 4h".
const char *events_span(int64_t seconds);
