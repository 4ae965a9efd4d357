// The answers that may have reached the site, but whose verdict never came back. An answer is
// listed before it is sent, so that it stays listed however aoc ends. Call these with the site
// open, since its lock guards the list.
#pragma once

#include "model/case.h"
#include "model/puzzle_id.h"

typedef enum {
    UNJUDGED_NO,          // it is not in the list
    UNJUDGED_INTERRUPTED, // aoc ended while it waited for the verdict
    UNJUDGED_REPLY_LOST,  // the user has been told that it may have counted
} UnjudgedState;

typedef struct {
    PuzzleId id;
    const char *input_hash;
    int part;
    Str answer; // one line
} SentAnswer;

UnjudgedState unjudged_get(const SentAnswer *sent);

// If the list cannot be written, this only warns.
void unjudged_set(const SentAnswer *sent, UnjudgedState state);
