// Submitting from `aoc watch`. This runs in the fork of watch/run.h, whose stdin carries keys.
#pragma once

#include "cli/select.h"
#include "submit/computed.h"

// The next key on stdin, or EOF.
int watch_read_key(void);

// Shows the answer for the first unsolved part with its warnings, asks whether to send it, and
// counts down any lock-out. Returns whether to send it now. It writes no file, so a save may end
// it.
bool watch_offer(const Context *context, const Build *build, Result *result,
                 const SolveOptions *options, Submission *submission);

// Sends it, and after a right answer to part 1 shows part 2 and its examples.
void watch_send(const Context *context, const Module *module, Submission *submission);
