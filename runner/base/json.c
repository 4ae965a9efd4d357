#include "base/json.h"

#include <aoc/utf8.h>

#include "base/words.h"

Str json_valid_text(Str text) {
    StrBuf valid = {0};
    while (text.len > 0) utf8_put(&valid, utf8_next(&text));
    return strbuf_str(&valid);
}

json_t *json_of_text(Str text) {
    if (!text.data) return json_null();
    Str valid = json_valid_text(text);
    return json_stringn(valid.data, (size_t)valid.len);
}

static int append(const char *bytes, size_t size, void *text) {
    strbuf_add(text, ((Str){bytes, (ptrdiff_t)size}));
    return 0;
}

Str json_to_text(const json_t *document) {
    StrBuf text = {0};
    json_dump_callback(document, append, &text,
                       JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6));
    strbuf_put(&text, '\n');
    return words_replace(strbuf_str(&text), "\x7F", "\\u007F"); // the one that jansson lets through
}
