// Shows a day while it runs: what it prints, and how long it has taken. On a terminal that is only
// the start and the end of what it prints, so that a printf in a loop cannot push the results off
// the screen; all of it then goes to a file in the cache.
#pragma once

#include "model/sink.h"

// `spare_rows` are rows of the window that hold something else which should stay in sight.
Sink *live_sink(int spare_rows);

// Leaves the screen to the day for the rest of this run: all that it prints, and nothing else.
void live_give_way(Sink *sink);
