// Asks the user. Stdin must be a terminal.
#pragma once

#include <aoc/str.h>

// Reads a line and trims it. It is empty at the end of the input.
Str prompt_line(const char *question);

// Whether there is a person to ask.
bool prompt_is_possible(void);

// Asks until the answer is yes or no. No answer counts as no.
bool prompt_confirm(const char *question);

// A line without echo. Any further lines of a paste are dropped, so that no shell gets them.
Str prompt_secret(const char *question);
