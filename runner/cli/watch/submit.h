// Submitting from `aoc watch`. This runs in the fork of watch/run.h, whose stdin carries keys.
#pragma once

#include "cli/select.h"
#include "solve/solve.h"

// The next key on stdin, or EOF.
int watch_read_key(void);

// Shows the answer for the first unsolved part with its warnings, asks, and sends it.
void watch_submit(const Context *context, const Build *build, Result *result,
                  const SolveOptions *options);
