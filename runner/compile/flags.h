// The flags of each step of a build.
#pragma once

#include "compile/compiler.h"

// The folders to search for headers, and the user's cflags.
Words flags_for_reading(const Toolchain *toolchain, Language language);

// The flags for one of the user's sources, but for its standard.
Words flags_for_day(const Toolchain *toolchain, const Compiler *compiler);

// The standards to try on such a source, in their order. Each is any number of flags, in one text.
Words flags_standards(const Toolchain *toolchain, const Compiler *compiler);

// For the toolkit and the harness. The fast, checked and quick builds get the same.
Words flags_for_toolkit(const Toolchain *toolchain, const Compiler *compiler);

// For the link, after the objects.
Words flags_for_link(const Toolchain *toolchain, const Compiler *compiler);

// Whether the last -O among some flags asks for any optimisation.
bool flags_optimise(Words flags);
