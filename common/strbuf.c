#include "aoc/strbuf.h"

#include <stdio.h>

#include "aoc/arena.h"
#include "aoc/fail.h"

char *strbuf_reserve(StrBuf *buf, ptrdiff_t extra) {
    ptrdiff_t needed = buf->len + extra + 1; // with the NUL that strbuf_str() adds
    if (!buf->data || needed > buf->cap) {
        ptrdiff_t cap = needed + buf->cap + 31;
        buf->data = arena_grow(buf->data, buf->cap, cap, 1, 1);
        buf->cap = cap;
    }
    return buf->data + buf->len;
}

void strbuf_put(StrBuf *buf, char byte) {
    *strbuf_reserve(buf, 1) = byte;
    buf->len++;
}

void aoc_strbuf_add(StrBuf *buf, Str str) {
    if (str.len == 0) return;
    memcpy(strbuf_reserve(buf, str.len), str.data, (size_t)str.len);
    buf->len += str.len;
}

void strbuf_vformat(StrBuf *buf, const char *format, va_list args) {
    va_list again;
    va_copy(again, args);
    char *end = strbuf_reserve(buf, 0);
    int len = vsnprintf(end, (size_t)(buf->cap - buf->len), format, args);
    if (len >= buf->cap - buf->len)
        vsnprintf(strbuf_reserve(buf, len), (size_t)len + 1, format, again);
    va_end(again);
    if (len < 0) aoc_fail((AocFailure){.kind = AOC_MISUSED}, "cannot format \"%s\"", format);
    buf->len += len;
}

void strbuf_format(StrBuf *buf, const char *format, ...) {
    va_list args;
    va_start(args, format);
    strbuf_vformat(buf, format, args);
    va_end(args);
}

Str strbuf_str(StrBuf *buf) {
    *strbuf_reserve(buf, 0) = '\0';
    return (Str){buf->data, buf->len};
}
