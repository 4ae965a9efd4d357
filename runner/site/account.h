// Checking a cookie, and waiting for an unlock with one that is known to work.
#pragma once

#include "site/cookie.h"
#include "workspace/events.h"

typedef struct {
    Str name;
    int64_t clock_lead_ms; // the most by which this machine's clock is ahead; negative if it lags
} Account;

// Asks the site who a cookie logs in; for NULL, the user's cookie.
bool account_check(const Cookie *cookie, Account *account, Error *error);

// Returns when the puzzle has unlocked. If it has not yet, this first checks the cookie, while
// there is time to renew it, and sets events_now() by the date of the reply. That is the only
// request.
bool account_await_unlock(const Workspace *workspace, PuzzleId id, Error *error);
