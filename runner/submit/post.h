// One try at posting an answer.
#pragma once

#include "page/verdict.h"
#include "submit/submission.h"

// Posts the answer once, and records the verdict, which is then neither VERDICT_UNKNOWN nor
// VERDICT_LOGGED_OUT. During a known lock-out it is VERDICT_TOO_SOON, without a request.
bool submit_post(Submission *submission, Verdict *verdict, Error *error);
