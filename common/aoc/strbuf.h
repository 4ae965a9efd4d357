// Builds a string on the arena.
#pragma once // IWYU pragma: private, include <aoc.h>

#include <stdarg.h>

#include "str.h"

// A text of `len` bytes that grows. Empty when zeroed.
typedef struct AocStrBuf {
    char *data;
    ptrdiff_t len, cap;
} StrBuf;

// strbuf_add(&buf, text): appends a Str or a C string.
#define strbuf_add(buf, ...) aoc_strbuf_add(buf, str_of(__VA_ARGS__))

// Appends a character.
static inline void strbuf_put(StrBuf *buf, char byte);

// Append what printf() or vprintf() would print.
void strbuf_format(StrBuf *buf, const char *format, ...) AOC_LINK(strbuf_format) AOC_PRINTF(2);
void strbuf_vformat(StrBuf *buf, const char *format, va_list args) AOC_LINK(strbuf_vformat)
    __attribute__((format(printf, 2, 0)));

// Makes room for `extra` more bytes and returns where they go. The caller then adds to `len`.
char *strbuf_reserve(StrBuf *buf, ptrdiff_t extra) AOC_LINK(strbuf_reserve);

// Empties a buffer, and keeps its memory for the next text, which overwrites what strbuf_str()
// gave.
static inline void strbuf_clear(StrBuf *buf) { buf->len = 0; }

// What has been built, NUL-terminated until the next change.
Str strbuf_str(StrBuf *buf) AOC_LINK(strbuf_str);

// What the macros above expand to.

void aoc_strbuf_add(StrBuf *buf, Str str) AOC_LINK(strbuf_add);

static inline void strbuf_put(StrBuf *buf, char byte) {
    if (buf->len + 1 >= buf->cap) strbuf_reserve(buf, 1);
    buf->data[buf->len++] = byte;
}
