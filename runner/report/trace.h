// The user's lines in a message.
#pragma once

#include "base/error.h"
#include "model/trace.h"

// The text of a line without its indentation, safe for a terminal; or "" if it cannot be read.
const char *trace_line_text(SourceLine place);

// "FILE:LINE"
const char *trace_line_name(SourceLine place);

// Follows up an error that has been said: with the calls that led there, and the lines that took
// the memory. `quote` says whether to show the error's own line first.
void trace_say(const Error *error, bool quote);
