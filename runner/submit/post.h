// One attempt to post an answer.
#pragma once

#include "page/verdict.h"
#include "submit/submission.h"

typedef enum {
    POST_FAILED,          // the error says why
    POST_HAS_VERDICT,     // which is neither VERDICT_UNKNOWN nor VERDICT_LOGGED_OUT
    POST_WAS_INTERRUPTED, // nothing was sent, since an earlier aoc ended while sending this answer
} PostOutcome;

// Posts the answer at most once, and records the verdict. During a known lock-out the verdict is
// VERDICT_TOO_SOON, without a request.
PostOutcome submit_post(Submission *submission, Verdict *verdict, Error *error);
