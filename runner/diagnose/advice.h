// What to add to a compiler's message, so that it says what to write.
#pragma once

#include "diagnose/diagnostics.h"

// The text to append to the message, or "". `line` is the line of source that it is about.
const char *advice_for(Codebase code, const Diagnostic *diagnostic, Str line);

// The same for a name that is not defined, if it comes from another language; else NULL.
const char *advice_for_name(Str name);
