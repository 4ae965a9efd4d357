// Converts between our strings and those of jansson.
#pragma once

#include <aoc/str.h>
#include <jansson.h>

// `text` with invalid UTF-8 turned into U+FFFD. NUL-terminated.
Str json_valid_text(Str text);

// A JSON string of that valid text, or JSON's null if `text.data` is NULL.
json_t *json_of_text(Str text);

// A document, indented and ended by a newline. All but printable ASCII is escaped, so that no
// character in it can steer a terminal or reorder a line.
Str json_to_text(const json_t *document);
