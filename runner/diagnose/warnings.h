// Chooses the compiler's warnings that the user sees, and keeps them in manifests as notes, so that
// every run shows them.
#pragma once

#include "compile/toolchain.h"
#include "diagnose/diagnostics.h"
#include "model/warning.h"

Warnings warnings_from_compiler(const Toolchain *toolchain, Diagnostics diagnostics);

// The kinds of note. The second is for the lines of "diagnose/narrowing.h".
#define NOTE_WARNING "warning "
#define NOTE_NARROWING "narrowing "

const char *warnings_to_note(const char *kind, Warning warning);

// Notes of other kinds are skipped. The warnings of one line become one.
Warnings warnings_from_notes(const char *kind, Words notes);
