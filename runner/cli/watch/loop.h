// The loop of `aoc watch`: it starts a run, and waits for a save, a key or news from that run.
#pragma once

#include "cli/select.h"
#include "watch/saves.h"

// Returns when the user quits. Keys work only if both stdin and stdout are a terminal.
void watch_loop(const Context *context, SavesOptions options);
