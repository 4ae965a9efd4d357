// Reads and writes UTF-8, and turns the bytes of a text file into it.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "strbuf.h"

// What utf8_next() gives for a stray byte, and the character that is shown in place of one.
enum { UTF8_INVALID = -1, UTF8_REPLACEMENT = 0xFFFD };

// Removes the first character of a non-empty `*rest` and returns its code point. If none starts
// there, removes one byte and returns UTF8_INVALID.
int32_t utf8_next(Str *rest) AOC_LINK(utf8_next);

// Appends a code point, or U+FFFD if it is not one.
void utf8_put(StrBuf *buf, int32_t code) AOC_LINK(utf8_put);

// Names the first character of a non-empty text for a message: 'x', a tab, U+00A0, byte 0xFF.
const char *utf8_describe(Str str) AOC_LINK(utf8_describe);

// A file's bytes as plain text: no byte-order mark, UTF-16 converted, every line ended by LF alone.
// Returns `bytes` itself if nothing needs to change, and otherwise a NUL-terminated copy.
Str utf8_from_file(Str bytes) AOC_LINK(utf8_from_file);

// What the macros below do is let the functions of the same names take a C string.
#define utf8_describe(...) utf8_describe(aoc_text(__VA_ARGS__))
#define utf8_from_file(...) utf8_from_file(aoc_text(__VA_ARGS__))
