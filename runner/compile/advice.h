// What to add to a compiler's message, so that it says what to write.
#pragma once

#include "compile/diagnostics.h"
#include "compile/toolchain.h"

// The text to append to the message, or "". `line` is the line of source that it is about.
const char *advice_for(const Toolchain *toolchain, const Diagnostic *diagnostic, Str line);
