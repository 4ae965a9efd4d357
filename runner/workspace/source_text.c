#include "workspace/source_text.h"

#include <aoc/strbuf.h>
#include <ctype.h>

#include "base/file.h"

// The length of the string or character literal at the start of `text`. It ends with its line.
static ptrdiff_t literal_length(Str text) {
    ptrdiff_t at = 1;
    while (at < text.len && text.data[at] != *text.data && text.data[at] != '\n')
        at += text.data[at] == '\\' ? 2 : 1;
    return at + 1;
}

Str source_text_strip(Str text) {
    StrBuf code = {0};
    while (text.len > 0) {
        if (str_skip(&text, "//")) {
            str_cut(&text, "\n");
            strbuf_put(&code, '\n');
        } else if (str_skip(&text, "/*")) {
            Str comment = str_cut(&text, "*/");
            for (ptrdiff_t i = 0; i < comment.len; i++)
                if (comment.data[i] == '\n') strbuf_put(&code, '\n');
            strbuf_put(&code, ' ');
        } else {
            ptrdiff_t len = *text.data == '"' || *text.data == '\'' ? literal_length(text) : 1;
            strbuf_add(&code, str_slice(text, 0, len));
            text = str_slice(text, len, text.len);
        }
    }
    return strbuf_str(&code);
}

Str source_text_read(const char *path) {
    Str text;
    return file_read_text(path, &text, &(Error){0}) ? source_text_strip(text) : (Str){0};
}

bool source_text_is_name_byte(char c) { return isalnum((unsigned char)c) || c == '_'; }

Str source_text_take_name(Str *rest) {
    ptrdiff_t from = 0;
    while (from < rest->len && !source_text_is_name_byte(rest->data[from])) from++;
    ptrdiff_t to = from;
    while (to < rest->len && source_text_is_name_byte(rest->data[to])) to++;
    Str name = str_slice(*rest, from, to);
    *rest = str_slice(*rest, to, rest->len);
    return name;
}

static bool in_identifier(Str code, ptrdiff_t at) {
    return at >= 0 && at < code.len && source_text_is_name_byte(code.data[at]);
}

ptrdiff_t source_text_find(Str code, const char *name) {
    if (!*name) return -1;
    for (ptrdiff_t at = 0;; at++) {
        ptrdiff_t skipped = str_find(str_slice(code, at, code.len), name);
        if (skipped < 0) return -1;
        at += skipped;
        if (!in_identifier(code, at - 1) && !in_identifier(code, at + str_of(name).len)) return at;
    }
}

Str source_text_main(Str code) {
    for (ptrdiff_t at; (at = source_text_find(code, "main")) >= 0;) {
        Str definition = str_slice(code, at, code.len);
        code = str_trim_start(str_slice(code, at + 4, code.len));
        Str after = code;
        if (!str_skip(&after, "(")) continue;
        str_cut(&after, ")");
        after = str_trim_start(after);
        if (after.len > 0 && (*after.data == '{' || *after.data == '-' || in_identifier(after, 0)))
            return definition;
    }
    return (Str){0};
}
