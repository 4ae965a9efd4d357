// The flags of each step of a build. `clang` says whether they are for clang, or else for gcc.
#pragma once

#include "compile/toolchain.h"

// The language's standard, the folders to search for headers, and the user's cflags.
Words flags_for_reading(const Toolchain *toolchain, Language language);

// All the flags for one of the user's sources.
Words flags_for_day(const Toolchain *toolchain, Language language, bool clang);

// For the toolkit and the harness. The fast, checked and quick builds get the same.
Words flags_for_toolkit(const Toolchain *toolchain);

// For the link, after the objects.
Words flags_for_link(const Toolchain *toolchain);

// Whether the user's cflags change how the toolkit is compiled.
bool flags_reach_toolkit(const Toolchain *toolchain);
