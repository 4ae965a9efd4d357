// `aoc stars`: getting the calendars of one year or of all, and keeping the README's table.
#pragma once

#include "model/standings.h"
#include "workspace/workspace.h"

typedef struct {
    int year;    // or 0 for every event that has begun
    bool readme; // rewrite the table in README.md
    bool offline;
} StarsOptions;

typedef struct {
    Calendars calendars; // at least one, oldest first
    int64_t age_s;       // that of the oldest saved copy that was used, or -1
} Stars;

// The first failure stops the rest, except that `offline` skips the years that are not saved.
bool stars_load(const Workspace *workspace, StarsOptions options, Stars *stars, Error *error);
