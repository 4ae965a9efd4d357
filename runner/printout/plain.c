#include "printout/plain.h"

#include <aoc/strbuf.h>

// The index of the last byte of the escape sequence that starts at `at`.
static ptrdiff_t end_of_escape(Str text, ptrdiff_t at) {
    if (++at >= text.len) return at;
    char kind = text.data[at];
    if (kind == '[') {
        while (++at < text.len && text.data[at] >= ' ' && text.data[at] < '@') continue;
    } else if (kind == ']') {
        while (++at < text.len && !strchr("\a\n\\", text.data[at])) continue;
    } else if (kind == '(') {
        at++;
    }
    return at;
}

Str output_plain(Str printed) {
    StrBuf plain = {0};
    ptrdiff_t line_start = 0;
    bool returned = false;
    for (ptrdiff_t at = 0; at < printed.len; at++) {
        char c = printed.data[at];
        if (c == '\x1B') {
            at = end_of_escape(printed, at);
        } else if (c == '\r') {
            returned = true;
        } else if (c) {
            if (returned && c != '\n') plain.len = line_start;
            returned = false;
            strbuf_put(&plain, c);
            if (c == '\n') line_start = plain.len;
        }
    }
    return strbuf_str(&plain);
}
