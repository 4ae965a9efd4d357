// Chooses the compiler's warnings that the user sees, and keeps them in manifests as notes, so that
// every run shows them.
#pragma once

#include "compile/diagnostics.h"
#include "compile/toolchain.h"
#include "model/warning.h"

Warnings warnings_from_compiler(const Toolchain *toolchain, Diagnostics diagnostics);

const char *warnings_to_note(Warning warning);

// Notes of other kinds are skipped. The warnings of one line become one.
Warnings warnings_from_notes(Words notes);
