// Reads JSON as RFC 8259 specifies it. The packaged parsers forget where a value stood, so they
// could not name the line of one that a day cannot use, and they would be a package to install.
#include <stdlib.h>

#include "aoc/json.h"
#include "aoc/parse.h"
#include "aoc/utf8.h"
#include "chars.h"

_Noreturn static void expected(Str rest, const char *what) {
    str_reject(rest, "expected %s, but found %s", what,
               rest.len > 0 ? utf8_describe(rest) : "nothing more");
}

// Removes the first byte if it is one of a list such as "0-9".
static bool skip_one_of(Str *rest, const char *list) {
    if (rest->len == 0 || !is_listed(*rest->data, str_of(list))) return false;
    *rest = (Str){rest->data + 1, rest->len - 1};
    return true;
}

// Removes spaces, and then `mark` if it is there.
static bool skip_mark(Str *rest, char mark) {
    *rest = str_trim_start(*rest);
    if (rest->len == 0 || *rest->data != mark) return false;
    *rest = (Str){rest->data + 1, rest->len - 1};
    return true;
}

static void skip_digits(Str *rest) {
    if (!skip_one_of(rest, "0-9")) expected(*rest, "a digit");
    while (skip_one_of(rest, "0-9")) continue;
}

static void skip_number(Str *rest) {
    skip_one_of(rest, "-");
    if (!skip_one_of(rest, "0")) skip_digits(rest);
    if (skip_one_of(rest, ".")) skip_digits(rest);
    if (!skip_one_of(rest, "eE")) return;
    skip_one_of(rest, "-+");
    skip_digits(rest);
}

static int32_t take_hex4(Str *rest) {
    char digits[5] = {0};
    for (int i = 0; i < 4; i++) {
        if (!skip_one_of(rest, "0-9a-fA-F")) expected(*rest, "a hexadecimal digit");
        digits[i] = rest->data[-1];
    }
    return (int32_t)strtol(digits, NULL, 16);
}

// Removes what follows a backslash, and returns the code point that it stands for.
static int32_t take_escape(Str *rest) {
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    if (skip_one_of(rest, letters)) return meanings[strchr(letters, rest->data[-1]) - letters];
    if (!skip_one_of(rest, "u")) expected(*rest, "one of \"\\/bfnrtu after a backslash");
    int32_t high = take_hex4(rest);
    if (high < 0xD800 || high > 0xDFFF) return high;
    int32_t low = high < 0xDC00 && str_skip(rest, "\\u") ? take_hex4(rest) : 0;
    if (low < 0xDC00 || low > 0xDFFF)
        str_reject(*rest, "\\u%04X is only half of a character", (unsigned)high);
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

// Removes the rest of a string, after its opening quote.
static void skip_string(Str *rest) {
    while (!skip_one_of(rest, "\"")) {
        if (rest->len == 0 || *rest->data == '\n')
            str_reject(*rest, "a string is not closed by the end of its line");
        if (skip_one_of(rest, "\\"))
            take_escape(rest);
        else if (!skip_one_of(rest, " -\xFF"))
            expected(*rest, "an escape such as \\t");
    }
}

Str aoc_json_unescape(Str quoted) {
    Str rest = str_slice(quoted, 1, quoted.len - 1);
    if (!str_contains(rest, "\\")) return rest;
    StrBuf plain = {0};
    while (rest.len > 0) {
        strbuf_add(&plain, str_cut(&rest, "\\"));
        if (rest.len > 0) utf8_put(&plain, take_escape(&rest));
    }
    return strbuf_str(&plain);
}

// Removes a whole value, or only the bracket that opens a list or an object.
static Json take_start(Str *rest) {
    *rest = str_trim_start(*rest);
    Json value = {.text = *rest};
    if (skip_one_of(rest, "[{")) {
        value.kind = *value.text.data == '[' ? JSON_LIST : JSON_OBJECT;
    } else if (rest->len > 0 && (is_digit(*rest->data) || *rest->data == '-')) {
        value.kind = JSON_NUMBER;
        skip_number(rest);
    } else if (skip_one_of(rest, "\"")) {
        value.kind = JSON_STRING;
        skip_string(rest);
    } else if (str_skip(rest, "true") || str_skip(rest, "false")) {
        value.kind = JSON_BOOL;
    } else if (!str_skip(rest, "null")) {
        expected(*rest, "a value");
    }
    value.text.len -= rest->len;
    return value;
}

static Str take_key(Str *rest) {
    if (!skip_mark(rest, '"')) expected(*rest, "a name in double quotes");
    const char *quote = rest->data - 1;
    skip_string(rest);
    Str key = aoc_json_unescape((Str){quote, rest->data - quote});
    if (!skip_mark(rest, ':')) expected(*rest, "':'");
    return key;
}

// `values` is a stack that holds each open list or object, followed by its items so far. While one
// is open, its `len` is the index of the one around it, or -1. So no depth can overflow C's stack.
Json aoc_json_parse(Str text) {
    Str rest = str_trim(text);
    Vec(Json) values = {0};
    ptrdiff_t open = -1;
    do {
        bool in_object = open >= 0 && values.items[open].kind == JSON_OBJECT;
        ptrdiff_t count = values.len - 1 - open;
        if (open >= 0 && skip_mark(&rest, in_object ? '}' : ']')) {
            Json *closed = &values.items[open];
            values.len = open + 1;
            open = closed->len;
            closed->items = arena_copy(closed + 1, count);
            closed->len = count;
            closed->text.len = rest.data - closed->text.data;
            continue;
        }
        if (count > 0 && !skip_mark(&rest, ','))
            expected(rest, in_object ? "',' or '}'" : "',' or ']'");
        Str key = in_object ? take_key(&rest) : (Str){0};
        Json value = take_start(&rest);
        value.key = key;
        if (value.kind == JSON_LIST || value.kind == JSON_OBJECT) {
            value.len = open;
            open = values.len;
        }
        vec_push(&values, value);
    } while (open >= 0);
    if (rest.len > 0) expected(str_trim_start(rest), "nothing more");
    return values.items[0];
}
