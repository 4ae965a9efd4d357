// What counts as a puzzle's input.
#pragma once

#include <aoc/str.h>

#include "base/error.h"

// Turns a file's bytes into the text that a day sees. Fails for what cannot be an input: nothing,
// binary data, or an error page of the site. `path` is for messages.
bool input_decode(const char *path, Str bytes, Str *text, Error *error);

// Whether a file is missing or holds only blanks, like the example that `aoc new` leaves.
bool input_is_blank(const char *path);
