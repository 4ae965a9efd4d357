// Rewords a compiler's diagnostic for someone who has not read the toolkit's macros.
#pragma once

#include "diagnose/diagnostics.h"
#include "model/warning.h"

// Whether a place is in the user's code: not in aoc's, nor in the system's.
bool wording_is_users(Codebase code, Place place);

// The nearest place in the user's code. Its file is NULL if there is none.
Place wording_place(Codebase code, const Diagnostic *diagnostic);

// The message as one line, with none of the toolkit's private names, and with what the notes or the
// toolkit's headers can add: the header to include, or how a macro is called.
const char *wording_message(Codebase code, const Diagnostic *diagnostic);

// The text of a place's line. Empty if it cannot be read.
Str wording_source_line(Place place);

// Whether a diagnostic shows that `auto x = ...` declared an int, as it does before C23.
bool wording_misreads_auto(const Diagnostic *diagnostic);

// warnings.c

// The warnings that the user is to see. Those of one line become one.
Warnings warnings_from_compiler(Codebase code, Diagnostics diagnostics);
