// New strings from several pieces.
#include <inttypes.h>

#include "aoc/strbuf.h"

static void add_item(StrBuf *text, const void *items, ptrdiff_t i, AocKind kind) {
    switch (kind) {
    case AOC_KIND_INT8: strbuf_format(text, "%d", ((const int8_t *)items)[i]); break;
    case AOC_KIND_UINT8: strbuf_format(text, "%d", ((const uint8_t *)items)[i]); break;
    case AOC_KIND_INT16: strbuf_format(text, "%d", ((const int16_t *)items)[i]); break;
    case AOC_KIND_UINT16: strbuf_format(text, "%d", ((const uint16_t *)items)[i]); break;
    case AOC_KIND_INT32: strbuf_format(text, "%" PRId32, ((const int32_t *)items)[i]); break;
    case AOC_KIND_UINT32: strbuf_format(text, "%" PRIu32, ((const uint32_t *)items)[i]); break;
    case AOC_KIND_INT64: strbuf_format(text, "%" PRId64, ((const int64_t *)items)[i]); break;
    case AOC_KIND_UINT64: strbuf_format(text, "%" PRIu64, ((const uint64_t *)items)[i]); break;
    case AOC_KIND_CHAR: strbuf_put(text, ((const char *)items)[i]); break;
    case AOC_KIND_STR: strbuf_add(text, ((const Str *)items)[i]); break;
    case AOC_KIND_C_STRING: strbuf_add(text, ((const char *const *)items)[i]); break;
    case AOC_KIND_OTHER: break; // str_join() does not compile for these
    }
}

Str aoc_str_join(const void *items, ptrdiff_t count, AocKind kind, Str separator) {
    StrBuf text = {0};
    for (ptrdiff_t i = 0; i < count; i++) {
        if (i > 0) strbuf_add(&text, separator);
        add_item(&text, items, i, kind);
    }
    return strbuf_str(&text);
}

Str aoc_str_repeat(Str str, int64_t times, Str separator, AocCaller caller) {
    int64_t len;
    if (times < 0 || __builtin_mul_overflow(str.len + separator.len, times, &len) ||
        len > PTRDIFF_MAX / 2)
        aoc_misuse(caller, "cannot repeat a text %" PRId64 " times", times);
    StrBuf text = {0};
    strbuf_reserve(&text, len);
    for (int64_t i = 0; i < times && len > 0; i++) {
        if (i > 0) strbuf_add(&text, separator);
        strbuf_add(&text, str);
    }
    return strbuf_str(&text);
}
