#include "aoc/str.h"

#include "aoc/arena.h"
#include "aoc/fail.h"
#include "aoc/strbuf.h"
#include "chars.h"

#define BYTES4(n) n, n + 1, n + 2, n + 3
#define BYTES16(n) BYTES4(n), BYTES4(n + 4), BYTES4(n + 8), BYTES4(n + 12)
#define BYTES64(n) BYTES16(n), BYTES16(n + 16), BYTES16(n + 32), BYTES16(n + 48)

Str aoc_text_of_char(int character) {
    static const uint8_t bytes[] = {BYTES64(0), BYTES64(64), BYTES64(128), BYTES64(192)};
    if (character < INT8_MIN || character > UINT8_MAX)
        aoc_misuse((AocCaller){0},
                   "%d is no character: to search for a number, write str_concat(%d)", character,
                   character);
    return (Str){(const char *)&bytes[(uint8_t)character], 1};
}

Str(str_trim_start)(Str text) {
    while (text.len > 0 && is_space(*text.data)) text = (Str){text.data + 1, text.len - 1};
    return text;
}

Str(str_trim_end)(Str text) {
    while (text.len > 0 && is_space(text.data[text.len - 1])) text.len--;
    return text;
}

Str(str_trim)(Str text) { return str_trim_start(str_trim_end(text)); }

int(str_compare)(Str a, Str b) {
    ptrdiff_t shared = a.len < b.len ? a.len : b.len;
    int order = shared ? memcmp(a.data, b.data, (size_t)shared) : 0;
    return order ? order : (a.len > b.len) - (a.len < b.len);
}

bool aoc_str_ends(Str str, Str suffix) {
    return str_eq(str_slice(str, str.len - suffix.len, str.len), suffix);
}

ptrdiff_t aoc_str_find(Str str, Str needle) {
    if (needle.len == 0) return 0;
    for (ptrdiff_t at = 0, last = str.len - needle.len; at <= last; at++) {
        const char *first = memchr(str.data + at, *needle.data, (size_t)(last - at + 1));
        if (!first) break;
        at = first - str.data;
        if (needle.len == 1 || memcmp(first, needle.data, (size_t)needle.len) == 0) return at;
    }
    return -1;
}

ptrdiff_t aoc_str_count(Str str, Str needle, AocCaller caller) {
    if (needle.len == 0) aoc_misuse(caller, "cannot count how often an empty text occurs");
    ptrdiff_t count = 0;
    for (ptrdiff_t at; (at = str_find(str, needle)) >= 0; count++)
        str = str_slice(str, at + needle.len, str.len);
    return count;
}

bool aoc_str_skip(Str *rest, Str prefix) {
    if (!str_starts(*rest, prefix)) return false;
    *rest = str_slice(*rest, prefix.len, rest->len);
    return true;
}

Str aoc_str_cut(Str *rest, Str separator) {
    ptrdiff_t at = str_find(*rest, separator);
    if (at < 0) at = rest->len;
    Str head = {rest->data, at};
    *rest = str_slice(*rest, at + separator.len, rest->len);
    return head;
}

char *(str_cstr)(Str text) {
    char *copy = arena_alloc_raw(text.len + 1, 1, 1);
    if (text.len) memcpy(copy, text.data, (size_t)text.len);
    copy[text.len] = '\0';
    return copy;
}

Str str_format(const char *format, ...) {
    char room[512]; // a text that fits is formatted once, and takes only its length of the arena
    StrBuf buf = {room, 0, sizeof room};
    va_list args;
    va_start(args, format);
    strbuf_vformat(&buf, format, args);
    va_end(args);
    if (buf.data != room) return strbuf_str(&buf);
    return (Str){str_cstr((Str){room, buf.len}), buf.len};
}

void(str_reject)(Str where, const char *format, ...) {
    va_list args;
    va_start(args, format);
    aoc_vfail((AocFailure){AOC_REJECTED, .at = where.data}, format, args);
}

void aoc_str_reject_at(const char *where, const char *format, ...) {
    va_list args;
    va_start(args, format);
    aoc_vfail((AocFailure){AOC_REJECTED, .at = where}, format, args);
}
