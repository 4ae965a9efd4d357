// How a value is spelled in an .ini file.
#pragma once

#include <aoc/str.h>

// Reads what follows the `=`. `*comment` is what follows the value. Returns what is wrong, or NULL.
const char *ini_value_read(Str text, Str *value, Str *comment);

// Returns the text to write after the `=`, without the last newline.
Str ini_value_spell(Str value);
