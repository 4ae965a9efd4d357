#include "base/text.h"

#include <aoc/strbuf.h>

const char *text_vformat(const char *format, va_list args) {
    StrBuf text = {0};
    strbuf_vformat(&text, format, args);
    return strbuf_str(&text).data;
}

const char *text_format(const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *text = text_vformat(format, args);
    va_end(args);
    return text;
}

const char *text_of_int(int64_t number) { return text_format("%lld", (long long)number); }

const char *text_for_xml(const char *text) {
    StrBuf escaped = {0};
    for (const char *c = text; *c; c++) {
        if (strchr("<>&", *c))
            strbuf_format(&escaped, "&#%d;", *c);
        else
            strbuf_put(&escaped, *c);
    }
    return strbuf_str(&escaped).data;
}
