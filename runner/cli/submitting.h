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

// Both return 0 for accepted, 1 for wrong or refused, and 3 for not judged.

// Sends a submission that has been checked. On a terminal, one that has warnings is asked about.
ExitStatus submitting_send(const Context *context, Submission *submission);

// Checks a result's answer for `submission`, and sends it.
ExitStatus submitting_result(const Context *context, const Build *build, const Result *result,
                             const SolveOptions *options, Submission *submission);
