// The user's stars, on stdout and in the README.
#pragma once

#include "model/standings.h"
#include "workspace/workspace.h"

// A character for each day: * for both stars, + for one and . for none. `stars` is indexed by day.
const char *stars_marks(const int *stars, int days);

// The heading for those marks, in which each number starts above its day.
const char *stars_ruler(int days);

// One year as a calendar of December.
void stars_print_calendar(const Workspace *workspace, const Calendar *calendar);

// A line for each year.
void stars_print_years(const Workspace *workspace, Calendars calendars);

// Fails if the workspace's README.md lacks the marks of the table.
bool stars_check_readme(const Workspace *workspace, Error *error);

// Writes a row for each of these years. The rows of other years stay.
bool stars_update_readme(const Workspace *workspace, Calendars calendars, Error *error);
