// The user's stars and leaderboards. The last good reply of each is kept outside any workspace, and
// serves when `offline`, or with a warning when the site cannot be reached.
#pragma once

#include "page/calendar.h"
#include "page/leaderboard.h"

// The site's author asks for no more than one request for a leaderboard in this time.
enum { LEADERBOARD_GAP_S = 15 * 60 };

// `*age_s` is how old the reply is, or -1 if it has just come.
bool standings_calendar(int year, bool offline, Calendar *calendar, int64_t *age_s, Error *error);
bool standings_leaderboard(int year, int64_t id, bool offline, Leaderboard *board, int64_t *age_s,
                           Error *error);
