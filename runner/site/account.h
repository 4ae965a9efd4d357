// Checking a cookie, and waiting for an unlock with one that is known to work.
#pragma once

#include "site/cookie.h"
#include "workspace/events.h"

typedef struct {
    Str name;
    int64_t clock_lead_ms; // the most by which this machine's clock is ahead of the site's
} Account;

// Asks the site who a cookie logs in; for NULL, the user's cookie.
bool account_check(const Cookie *cookie, Account *account, Error *error);

// Returns when the puzzle has unlocked by the site's clock. If it has not yet, the cookie is
// checked first, while there is time to renew it; that is the only request.
bool account_await_unlock(const Workspace *workspace, PuzzleId id, Error *error);
