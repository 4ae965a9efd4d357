#include "aoc/utf8.h"

#include <iconv.h>

#include "aoc/fail.h"

static bool is_code_point(int32_t code) {
    return code >= 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

static int encoded_len(int32_t code) {
    return 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

int32_t utf8_next(Str *rest) {
    const unsigned char *bytes = (const unsigned char *)rest->data;
    int len = bytes[0] < 0x80 ? 1 : bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    bool valid = len == 1 || (bytes[0] >= 0xC0 && bytes[0] < 0xF8 && len <= rest->len);
    int32_t code = len == 1 ? bytes[0] : bytes[0] & (0x7F >> len);
    for (int i = 1; valid && i < len; i++) {
        valid = (bytes[i] & 0xC0) == 0x80;
        code = code << 6 | (bytes[i] & 0x3F);
    }
    valid = valid && is_code_point(code) && encoded_len(code) == len;
    *rest = str_slice(*rest, valid ? len : 1, rest->len);
    return valid ? code : UTF8_INVALID;
}

void utf8_put(StrBuf *buf, int32_t code) {
    static const int leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    if (!is_code_point(code)) code = UTF8_REPLACEMENT;
    int tail = encoded_len(code) - 1;
    strbuf_put(buf, (char)(leads[tail] | code >> 6 * tail));
    while (tail--) strbuf_put(buf, (char)(0x80 | (code >> 6 * tail & 0x3F)));
}

const char *(utf8_describe)(Str str) {
    Str rest = str;
    int32_t code = utf8_next(&rest);
    if (code == UTF8_INVALID) return str_format("byte 0x%02X", (unsigned char)*str.data).data;
    if (code == ' ') return "space";
    if (code == '\t') return "tab";
    if (code > ' ' && code < 0x7F) return str_format("'%c'", code).data;
    if (code <= 0xA0) return str_format("U+%04X", (unsigned)code).data;
    return str_format("'%.*s' (U+%04X)", (int)(str.len - rest.len), str.data, (unsigned)code).data;
}

// A broken character becomes U+FFFD.
static Str from_utf16(Str bytes, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        aoc_fail((AocFailure){.kind = AOC_REJECTED}, "this system's iconv cannot read %s",
                 encoding);
    StrBuf text = {0};
    while (bytes.len > 0) {
        size_t unread = (size_t)bytes.len, room = 2 * unread;
        char *in = (char *)bytes.data, *out = strbuf_reserve(&text, (ptrdiff_t)room);
        iconv(converter, &in, &unread, &out, &room);
        text.len = out - text.data;
        if (unread > 0) utf8_put(&text, UTF8_REPLACEMENT);
        bytes = str_slice(bytes, in - bytes.data + 2, bytes.len);
    }
    iconv_close(converter);
    return strbuf_str(&text);
}

// UTF-16 is known by its byte-order mark, or else by a start that is all ASCII when read that way.
// `high` is the place of the more significant byte in each pair.
static bool is_utf16(Str bytes, int high) {
    if (str_starts(bytes, high ? "\xFF\xFE" : "\xFE\xFF")) return true;
    if (bytes.len == 0 || bytes.len % 2) return false;
    for (ptrdiff_t at = 0; at < bytes.len && at < 16; at += 2) {
        char low = bytes.data[at + 1 - high];
        if (bytes.data[at + high] || low < '\t' || low > '~') return false;
    }
    return true;
}

Str(utf8_from_file)(Str bytes) {
    Str rest = is_utf16(bytes, 0)   ? from_utf16(bytes, "UTF-16BE")
               : is_utf16(bytes, 1) ? from_utf16(bytes, "UTF-16LE")
                                    : bytes;
    while (str_skip(&rest, "\xEF\xBB\xBF")) continue;
    bool ended = rest.len == 0 || str_ends(rest, "\n");
    if (rest.data == bytes.data && ended && !str_contains(rest, "\r")) return bytes;

    StrBuf text = {0};
    strbuf_reserve(&text, rest.len + 1);
    while (rest.len > 0) {
        Str run = str_cut(&rest, "\r");
        bool last = run.data + run.len == rest.data; // no CR followed it
        strbuf_add(&text, run);
        if (!(last && ended)) strbuf_put(&text, '\n');
        // CR CR LF is what converting to CRLF twice makes of one line end.
        if (!str_skip(&rest, "\n")) str_skip(&rest, "\r\n");
    }
    return strbuf_str(&text);
}
