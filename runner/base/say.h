// Everything that goes to stderr. Messages are made safe for the terminal here.
#pragma once

#include <aoc/str.h>

#include "base/error.h"

void say(const char *format, ...) AOC_PRINTF(1);
void say_warning(const char *format, ...) AOC_PRINTF(1);
void say_error(const Error *error);

// Passes on what a day printed, byte for byte, in place of any line of progress.
void say_raw(Str bytes);

// Shows a line of progress in place of the last one, on a terminal only. Any other message removes
// it. Call say_clear_progress() before writing to stdout.
void say_progress(const char *format, ...) AOC_PRINTF(1);
void say_clear_progress(void);

// Sets a text that follows each line of progress from now on.
void say_progress_suffix(Str text);
