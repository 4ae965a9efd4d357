// Reading the puzzle from `aoc watch`.
#pragma once

#include "cli/args.h"

// Shows the puzzle as `aoc read` does, and returns when the user has finished reading.
void watch_read_puzzle(const Args *args);
