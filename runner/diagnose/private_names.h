// The toolkit's macros expand to names that a user never wrote, and compilers quote them. A name is
// private if it starts with aoc_, Aoc or AOC_, and does not occur in `source`, the user's file.
#pragma once

#include <aoc/str.h>

// The message in words that the user knows. `macro` is the one that they called, or NULL.
const char *private_names_replace(Str message, const char *macro, Str source);
