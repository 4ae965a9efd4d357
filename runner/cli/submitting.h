// What the commands that submit share: asking the user, and telling them the verdict.
#pragma once

#include "cli/select.h"
#include "submit/computed.h"

// clang-format off
#define OPTION_WAIT {OPT_WAIT, NULL, "count down a lock-out, and then submit"}
#define OPTION_FORCE {OPT_FORCE, NULL, "submit despite a doubt, such as a failed example"}
// clang-format on

// From --part, --force and --wait.
SubmitOptions submitting_options(const Args *args);

// These return 0 for accepted, 1 for wrong or refused, and 3 for not judged.

// Sends a submission that has been checked.
ExitStatus submitting_send(const Context *context, Submission *submission);

// The same, but on a terminal it first asks about an answer that has warnings or is a guess.
ExitStatus submitting_ask_and_send(const Context *context, Submission *submission);

// Checks a result's answer for `submission`, and then asks and sends.
ExitStatus submitting_result(const Context *context, const Build *build, const Result *result,
                             const SolveOptions *options, Submission *submission);
