// What the commands that submit share: asking the user, and telling them the verdict.
#pragma once

#include "cli/select.h"
#include "solve/opinion.h"
#include "submit/computed.h"

// clang-format off
#define OPTION_WAIT {OPT_WAIT, NULL, "count down a lock-out, and then submit"}
#define OPTION_FORCE {OPT_FORCE, NULL, "submit despite a doubt, such as a failed example"}
// clang-format on

// How a command submits.
typedef struct {
    const Context *context;
    SolveOptions solve; // with which the day was run
    bool has_waited;    // something may have been saved since then, so the part must run again

    // Waits until events_now_ms() reaches `end_ms`, or returns false if the user cancels. If this
    // is NULL, a lock-out ends the attempt.
    bool (*sit_out)(int64_t end_ms);
    // Called last before each request, which is not made if it returns false. It may be NULL.
    bool (*may_send)(void);
    // What the user types to overrule a doubt.
    const char *how_to_force;

    bool was_stale; // set if the second run did not bear the answer out
} Submitter;

// For a command that has --wait and --force.
Submitter submitting_start(const Context *context, SolveOptions solve);

// From --part and --force.
SubmitOptions submitting_options(const Args *args);

// Takes a second opinion of a computed answer. False if it was cut short so as to send that.
bool submitting_take_opinion(const Submitter *submitter, const Submission *submission,
                             Patience patience);

// These return 0 for accepted, 1 for wrong or refused, and 3 for not judged.

// Says why a submission has failed.
ExitStatus submitting_fail(const Submitter *submitter, const Submission *submission, Error error);

// Sends a submission that has been checked.
ExitStatus submitting_send(Submitter *submitter, Submission *submission);

// The same, but it first takes a second opinion, and on a terminal asks about an answer that has
// warnings or is a guess.
ExitStatus submitting_ask_and_send(Submitter *submitter, Submission *submission);
