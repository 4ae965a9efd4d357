#include "base/ini_value.h"

#include <aoc/utf8.h>
#include <ctype.h>
#include <stdlib.h>

static bool is_comment(Str text) { return str_starts(text, "#") || str_starts(text, ";"); }

// Removes an escape, whose backslash is gone already, and appends what it stands for.
static bool read_escape(Str *rest, StrBuf *value) {
    static const char letters[] = "nrt\\\"", meanings[] = "\n\r\t\\\"";
    const char *letter = rest->len > 0 ? memchr(letters, *rest->data, sizeof letters - 1) : NULL;
    bool hex = rest->len >= 3 && *rest->data == 'x' && isxdigit((unsigned char)rest->data[1]) &&
               isxdigit((unsigned char)rest->data[2]);
    if (!letter && !hex) return false;
    strbuf_put(value, letter ? meanings[letter - letters]
                             : (char)strtol(str_cstr(str_slice(*rest, 1, 3)), NULL, 16));
    *rest = str_slice(*rest, letter ? 1 : 3, rest->len);
    return true;
}

static const char *read_quoted(Str rest, Str *value, Str *comment) {
    StrBuf text = {0};
    while (!str_skip(&rest, "\"")) {
        if (rest.len == 0) return "the closing quote is missing";
        char c = *rest.data;
        rest = str_slice(rest, 1, rest.len);
        if (c != '\\')
            strbuf_put(&text, c);
        else if (!read_escape(&rest, &text))
            return "unknown escape: write a backslash as \\\\ between quotes";
    }
    *value = strbuf_str(&text);
    *comment = str_trim(rest);
    return comment->len == 0 || is_comment(*comment) ? NULL : "text follows the closing quote";
}

const char *ini_value_read(Str text, Str *value, Str *comment) {
    text = str_trim(text);
    *comment = (Str){0};
    if (str_skip(&text, "\"")) return read_quoted(text, value, comment);

    // Answers may hold # and ;, so only after a number and a space do they start a comment.
    ptrdiff_t len = 0;
    bool digits = false;
    for (; len < text.len && text.data[len] && strchr("0123456789+-.", text.data[len]); len++)
        digits |= isdigit((unsigned char)text.data[len]) != 0;
    Str after = str_trim(str_slice(text, len, text.len));
    if (digits && is_comment(after) && after.data > text.data + len) {
        *comment = after;
        text.len = len;
    }
    *value = (Str){str_cstr(text), text.len};
    return NULL;
}

static bool needs_escape(int32_t code) { return code < ' ' || code == 0x7F || code == 0xA0; }

// Whether a line survives being written bare, and being trimmed.
static bool is_bare(Str line) {
    for (Str rest = line; rest.len > 0;)
        if (needs_escape(utf8_next(&rest))) return false;
    return line.len > 0 && str_trim(line).len == line.len;
}

static Str spell_quoted(Str value) {
    StrBuf text = {0};
    strbuf_add(&text, " \"");
    while (value.len > 0) {
        const char *byte = value.data;
        int32_t code = utf8_next(&value);
        if (code == '"' || code == '\\' || code == '\n')
            strbuf_format(&text, "\\%c", code == '\n' ? 'n' : code);
        else if (needs_escape(code))
            for (; byte < value.data; byte++) strbuf_format(&text, "\\x%02X", (unsigned char)*byte);
        else
            utf8_put(&text, code);
    }
    strbuf_put(&text, '"');
    return strbuf_str(&text);
}

Str ini_value_spell(Str value) {
    if (!str_contains(value, "\n")) {
        Str read, comment;
        bool bare =
            is_bare(value) && !ini_value_read(value, &read, &comment) && str_eq(read, value);
        return bare ? str_format(" %.*s", STR_ARG(value)) : spell_quoted(value);
    }
    StrBuf block = {0};
    str_each_line(line, value) {
        if (!is_bare(line) || str_ends(value, "\n")) return spell_quoted(value);
        strbuf_format(&block, "\n    %.*s", STR_ARG(line));
    }
    return strbuf_str(&block);
}
