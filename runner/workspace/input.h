// What counts as a puzzle's input.
#pragma once

#include <aoc/str.h>

#include "base/error.h"

// Fails for text that cannot be an input: nothing, binary data, or an error page of the site.
// `path` is for messages.
bool input_check(const char *path, Str text, Error *error);

// The hash by which users' files identify an input, so it can never change. Blanks at the ends of
// lines and of the text do not count, as editors add and remove them.
const char *input_hash(Str text);

// Whether the name of a file, or of a folder on its path, says that it holds an example.
bool input_name_is_example(const char *path);

// Whether a file is missing or holds only blanks, like the example that `aoc new` leaves.
bool input_is_blank(const char *path);
