// A rough reading of C and C++ sources, for telling what they do without compiling them.
#pragma once

#include <aoc/str.h>

// A source's text without its comments, or nothing if it cannot be read.
Str source_text_read(const char *path);

// The same for a text that has been read. Lines keep their numbers.
Str source_text_strip(Str text);

// The index of the first `name` that is a whole identifier, or -1.
ptrdiff_t source_text_find(Str code, const char *name);

// The code from the definition of main() on, or nothing if it has none.
Str source_text_main(Str code);

// Whether a byte can be part of an identifier.
bool source_text_is_name_byte(char c);

// Removes everything up to and including the next identifier in `*rest`, and returns it. The result
// is empty at the end.
Str source_text_take_name(Str *rest);
