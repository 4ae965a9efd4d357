// Sending an answer to the site, and remembering what came of it.
#pragma once

#include "site/verdict.h"
#include "workspace/cases.h"

typedef struct {
    PuzzleId id;
    Case own; // the user's own case, which has been read
    int part;
    Str answer;
    bool is_last_star; // part 2 of the final day, for which the site takes a 0
    bool force;
} Submission;

// Fails with the reason why something is not sent.
#define submit_refuse(error, ...) error_set(error, EXIT_FAILED, "not submitted: " __VA_ARGS__)

// Fails for what cannot be any puzzle's answer.
bool submit_check_form(Str answer, Error *error);

// Whether the site is known to have given a part's star.
bool submit_is_solved(const Case *own, int part);

// Fails, with EXIT_FAILED, if what is known already rules the submission out.
bool submit_check(const Submission *submission, Error *error);

// Checks it again once it has its turn, posts it once, and records the verdict, which is then none
// of VERDICT_UNKNOWN and VERDICT_LOGGED_OUT. During a lock-out it is VERDICT_TOO_SOON, without a
// request.
bool submit_send(Submission *submission, Verdict *verdict, Error *error);
