#pragma once

#include "base.h"

// Nanoseconds since some fixed moment. Never goes back.
int64_t clock_ns(void) AOC_LINK(clock_ns);
