// Quantities in the unit that suits them, to three digits: "8.10 µs", "2m 05s", "1.50 MiB".
#pragma once

#include <aoc/str.h>

const char *units_time(int64_t ns);
const char *units_bytes(int64_t bytes);

// Reads back what units_time() wrote.
bool units_parse_time(Str text, int64_t *ns);

// Whether the whole of `text` is a finite decimal number, which is then stored in `*value`.
bool units_parse_real(const char *text, double *value);

// "1 case", "2 cases"
const char *units_count(int64_t count, const char *noun);
