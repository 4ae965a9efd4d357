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
