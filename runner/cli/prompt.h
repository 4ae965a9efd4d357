// Asking the person at the terminal, which stdin must be.
#pragma once

#include <aoc/str.h>

// A line without its ends; empty if there is none.
Str prompt_line(const char *question);

// The same without echo. Any further lines of a paste are dropped, so that no shell gets them.
Str prompt_secret(const char *question);
