// Fetches the user's calendar and leaderboards. The last good reply of each is saved outside any
// workspace. It is used when `offline`, or with a warning when the site cannot be reached.
#pragma once

#include "page/standings.h"

// The site's author asks for no more than one request for a leaderboard in this time.
enum { LEADERBOARD_GAP_S = 15 * 60 };

// `*age_s` is how old the reply is, or -1 if it has just come.
bool standings_calendar(int year, bool offline, Calendar *calendar, int64_t *age_s, Error *error);

// The link must have its year. With a key, no cookie is needed or sent.
bool standings_leaderboard(BoardLink link, bool offline, Leaderboard *board, int64_t *age_s,
                           Error *error);
