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

void aoc_strbuf_add(StrBuf *buf, Str str) {
    if (str.len == 0) return;
    memcpy(strbuf_reserve(buf, str.len), str.data, (size_t)str.len);
    buf->len += str.len;
}

static void add_integer(StrBuf *buf, int64_t number) {
    char text[20], *first = text + sizeof text;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--first = '-';
    aoc_strbuf_add(buf, (Str){first, text + sizeof text - first});
}

// Days build keys and paths from these few conversions, for which vsnprintf() takes several times
// as long. Returns false at any other.
static bool add_plain_format(StrBuf *buf, const char *at, va_list args) {
    for (; *at; at++) {
        if (*at != '%') {
            strbuf_put(buf, *at);
            continue;
        }
        int most = -1, longs = 0;
        if (at[1] == '.' && at[2] == '*' && at[3] == 's') most = va_arg(args, int), at += 2;
        for (at++; *at == 'l'; at++) longs++;
        if (*at == 'd') {
            add_integer(buf, longs == 0 ? va_arg(args, int)
                             : longs == 1
                                 ? va_arg(args, long)
                                 : va_arg(args, long long)); // NOLINT(bugprone-branch-clone)
        } else if (*at == 'c' && !longs) {
            strbuf_put(buf, (char)va_arg(args, int));
        } else {
            const char *text = *at == 's' && !longs ? va_arg(args, const char *) : NULL;
            if (!text) return false;
            size_t len = most < 0 ? strlen(text) : strnlen(text, (size_t)most);
            aoc_strbuf_add(buf, (Str){text, (ptrdiff_t)len});
        }
    }
    return true;
}

void strbuf_vformat(StrBuf *buf, const char *format, va_list args) {
    ptrdiff_t old_len = buf->len;
    va_list again;
    va_copy(again, args);
    bool is_plain = add_plain_format(buf, format, again);
    va_end(again);
    if (is_plain) {
        strbuf_str(buf); // ends it with a NUL, as vsnprintf() does
        return;
    }
    buf->len = old_len;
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
