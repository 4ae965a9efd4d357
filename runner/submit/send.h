// Sends a submission that has been checked, and records what comes of it.
#pragma once

#include "page/page.h"
#include "page/verdict.h"
#include "submit/submission.h"

// True if the site judged the answer: the verdict is then right, wrong or finished. An answer whose
// reply is lost is never posted again. The error has EXIT_SITE if the answer was not judged.
bool submit_send(const Workspace *workspace, Submission *submission, Verdict *verdict,
                 Error *error);

// Fetches the puzzle's page again after a star, and saves any example that it adds. Trouble draws
// only a warning. Returns whether there is a page.
bool submit_refresh_page(const Workspace *workspace, PuzzleId id, Page *page);
