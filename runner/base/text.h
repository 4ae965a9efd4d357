// C strings for messages and paths. Each result is on the arena.
#pragma once

#include <aoc/base.h>
#include <stdarg.h>

const char *text_format(const char *format, ...) AOC_PRINTF(1);
const char *text_vformat(const char *format, va_list args) __attribute__((format(printf, 1, 0)));

// A number in decimal.
const char *text_of_int(int64_t number);

// `text` as it must stand between the tags of XML. It has no control characters.
const char *text_for_xml(const char *text);
