// Chooses the compiler's warnings that the user sees.
#pragma once

#include "diagnose/diagnostics.h"
#include "model/warning.h"

// The warnings of one line become one.
Warnings warnings_from_compiler(Codebase code, Diagnostics diagnostics);
