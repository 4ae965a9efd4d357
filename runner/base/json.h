// Between jansson and our strings.
#pragma once

#include <aoc/str.h>
#include <jansson.h>

// `text` with invalid UTF-8 turned into U+FFFD. NUL-terminated.
Str json_valid_text(Str text);

// That as a string, or null if the `data` is NULL.
json_t *json_of_text(Str text);

// A document, indented and ended by a newline.
Str json_to_text(const json_t *document);
