// Sending an answer, telling the user the verdict, and what follows from it.
#pragma once

#include "cli/select.h"
#include "site/submit.h"

// clang-format off
#define OPTION_WAIT {"wait", NULL, "count down a lock-out, and then submit"}
#define OPTION_FORCE {"force", NULL, "submit despite a failed example, or part 1's answer"}
// clang-format on

// A submission without its answer: of --part, or else of the first unsolved part. For the last star
// of a year it is complete. `own` must have been read.
Submission deliver_prepare(const Context *context, PuzzleId id, const Case *own);

// Follows --wait. Returns 0 for accepted, 1 for wrong or refused, and 3 for not judged.
ExitStatus deliver(const Context *context, Submission *submission);
