// Asking the person at the terminal, which stdin must be.
#pragma once

#include <aoc/str.h>

// A line without its ends; empty if there is none.
Str prompt_line(const char *question);

// Whether there is a person to ask.
bool prompt_is_possible(void);

// Asks until the answer is yes or no. No answer counts as no.
bool prompt_confirm(const char *question);

// A line without echo. Any further lines of a paste are dropped, so that no shell gets them.
Str prompt_secret(const char *question);
