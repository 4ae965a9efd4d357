// Looks names up in the toolkit's public headers, so that no list of them has to be kept.
#pragma once

#include <aoc/str.h>

// The header to include for a name, as in "aoc/graph.h" or "aoc.h"; or NULL.
const char *headers_declaring(const char *resources, Str name);

// The same for the first macro that `line` calls, which is stored in `*name`, if `source` does not
// mention its header. Only headers that <aoc.h> leaves out count.
const char *headers_for_macros_in(const char *resources, Str line, Str source, Str *name);

// The toolkit's macro or function that `name` is probably a misspelling of, or NULL.
const char *headers_nearest(const char *resources, const char *name);

// How to call the macro or function that a header declares at a line, as in "vec_at(vec, index)".
const char *headers_call_at(Str header, int64_t line);
