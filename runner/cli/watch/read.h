// Reading the puzzle from `aoc watch`.
#pragma once

#include "cli/args.h"

// Lends the terminal to what `aoc read` would show, and returns when the user has finished.
void watch_read_puzzle(const Args *args);
