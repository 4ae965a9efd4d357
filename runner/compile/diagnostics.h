// Reads what gcc and clang print.
#pragma once

#include "base/error.h"

// The log with paths as short as other messages have them, and no final newline.
const char *diagnostics_tidy(const char *log);

// The first error in a log, with its file and line; or else `fallback`. Paths start from `folder`.
Error diagnostics_first_error(const char *log, const char *folder, Error fallback);
