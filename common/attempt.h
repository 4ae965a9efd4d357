// Private to the toolkit: holds back a failure on one thread, so that another can raise it.
#pragma once

#include "aoc/fail.h"

typedef struct {
    AocFailure failure; // without its message
    char message[1024];
} Attempt;

// Calls `work`, and says whether it returned. If it failed instead, fills `attempt`.
bool attempt_run(Attempt *attempt, void (*work)(void *), void *context) AOC_LINK(attempt_run);
