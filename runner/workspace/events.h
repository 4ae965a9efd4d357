// When puzzles unlock.
#pragma once

#include "workspace/puzzle_id.h"

// The time in Unix seconds.
int64_t events_now(void);

// The moment at which a dated puzzle unlocks.
int64_t events_unlock(PuzzleId id);

// The year of the newest event that has begun.
int events_latest_year(void);
