// The time, for measuring.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "base.h"

// Nanoseconds since some fixed moment, for measuring how long something takes. It never goes back.
int64_t clock_ns(void) AOC_LINK(clock_ns);
