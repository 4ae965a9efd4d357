// gcc has no run-time check for an int64_t that is cut down to an int. It can list the lines where
// that may happen, but most of them are harmless. So they are kept, and become warnings only beside
// an answer that looks as if it had been cut.
#pragma once

#include "compile/toolchain.h"
#include "diagnose/diagnostics.h"
#include "model/warning.h"

// Whether gcc is asked for those lines. It is not if the user has a flag for its conversions.
bool narrowing_is_listed(const Toolchain *toolchain);

// Whether a diagnostic is there only because gcc was asked.
bool narrowing_was_asked_for(const Toolchain *toolchain, const Diagnostic *diagnostic);

// The user's lines that may narrow, as warnings with an empty message.
Warnings narrowing_lines(const Toolchain *toolchain, Diagnostics diagnostics);

// The warnings that an answer calls for. `expected` is empty if it is not known.
Warnings narrowing_suspects(Warnings lines, Str answer, Str expected);
