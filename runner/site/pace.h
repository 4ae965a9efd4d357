// Waiting: between requests, and for a moment that is to come.
#pragma once

#include "base/error.h"

// The time from one request to the next.
int64_t pace_gap_ms(void);

// Waits until a request is due, and counts it at once, so that one that fails or is killed counts
// too. The caller holds the site's lock.
bool pace_request(Error *error);

// Sleeps until events_now_ms() reaches `moment_ms`, showing "`what` in 4m 38s" on a terminal.
void pace_count_down(int64_t moment_ms, const char *what);
