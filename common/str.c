#include "aoc/str.h"

#include "aoc/arena.h"
#include "aoc/fail.h"
#include "aoc/strbuf.h"
#include "chars.h"

Str(str_slice)(Str str, ptrdiff_t from, ptrdiff_t to) {
    to = to < 0 ? 0 : to > str.len ? str.len : to;
    from = from < 0 ? 0 : from > to ? to : from;
    return (Str){from ? str.data + from : str.data, to - from};
}

Str(str_trim_start)(Str str) {
    while (str.len > 0 && is_space(*str.data)) str = (Str){str.data + 1, str.len - 1};
    return str;
}

Str(str_trim_end)(Str str) {
    while (str.len > 0 && is_space(str.data[str.len - 1])) str.len--;
    return str;
}

Str(str_trim)(Str str) { return str_trim_start(str_trim_end(str)); }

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

char *(str_cstr)(Str str) {
    char *copy = arena_alloc_raw(str.len + 1, 1, 1);
    if (str.len) memcpy(copy, str.data, (size_t)str.len);
    copy[str.len] = '\0';
    return copy;
}

Str str_format(const char *format, ...) {
    StrBuf buf = {0};
    va_list args;
    va_start(args, format);
    strbuf_vformat(&buf, format, args);
    va_end(args);
    return strbuf_str(&buf);
}

void(str_reject)(Str where, const char *format, ...) {
    va_list args;
    va_start(args, format);
    aoc_vfail((AocFailure){AOC_REJECTED, .at = where.data}, format, args);
}
