// Takes second opinions for a command, and tells the user what came of them.
#pragma once

#include "cli/select.h"
#include "solve/opinion.h"

// Which parts get one. With --sanitize, all do.
typedef enum { DOUBT_WRONG, DOUBT_UNLESS_CORRECT } Doubt;

// Adds the slips to the parts' warnings. Unless stdout is for JSON, it says them, and then the
// compiler's suspicions that still stand, so the caller says only warnings_certain(). Returns false
// if the opinion was cut short for a submission.
bool second_opinion(const Context *context, Results results, Doubt doubt, OpinionOptions options);
