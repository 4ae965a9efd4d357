// Waiting between requests, and counting down to an unlock or to the end of a lock-out.
#pragma once

#include "base/error.h"

// The time from one request to the next.
int64_t pace_gap_ms(void);

// Waits until a request is allowed. The caller holds the site's lock.
void pace_wait(void);

// Waits likewise, and counts the request at once, so that one that fails or is killed counts too.
bool pace_request(Error *error);

// Sleeps until events_now_ms() reaches `moment_ms`, showing "`what` in 4m 38s" on a terminal.
void pace_count_down(int64_t moment_ms, const char *what);
