// Sends a submission that has been checked, and records what comes of it.
#pragma once

#include "page/page.h"
#include "page/verdict.h"
#include "submit/submission.h"

// Posts the answer at most once, and records the verdict. On success that is right, wrong, finished
// or too soon; during a known lock-out it is too soon without a request. The error has EXIT_SITE
// if the answer was not judged.
bool submit_send(const Workspace *workspace, Submission *submission, Verdict *verdict,
                 Error *error);

// Fails with the reason why the site did not judge it.
bool submit_not_judged(const Submission *submission, const char *reason, Error *error);

// Fetches the puzzle's page again after a star, and saves any example that it adds. Trouble draws
// only a warning. Returns whether there is a page.
bool submit_refresh_page(const Workspace *workspace, PuzzleId id, Page *page);
