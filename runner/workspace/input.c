#include "workspace/input.h"

#include <aoc/strbuf.h>
#include <strings.h>

#include "base/file.h"
#include "base/hash.h"

// The first words of error pages that people save by mistake in place of an input.
static const struct {
    const char *start, *meaning;
} NOT_INPUTS[] = {
    {"Puzzle inputs differ by user", "the site's error page for a missing or expired cookie"},
    {"Please don't repeatedly request", "the site's error page for a puzzle that is still locked"},
    {"404 Not Found", "an error page from the site"},
    {"500 Internal Server Error", "an error page from the site"},
    {"Internal Server Error", "an error page from the site"},
    {"<!DOCTYPE html", "a web page, perhaps an error page from the site"},
    {"<html>", "a web page, perhaps an error page from the site"},
    {"<html ", "a web page, perhaps an error page from the site"},
    {"{\\rtf1", "a rich-text document"},
};

static int64_t line_of(Str text, const char *at) {
    int64_t line = 1;
    for (const char *c = text.data; c < at; c++) line += *c == '\n';
    return line;
}

// Text has no NUL; and where there happens to be none, binary data soon shows other control bytes.
static const char *first_binary_byte(Str text) {
    for (ptrdiff_t i = 0; i < text.len && i < 4096; i++)
        if ((unsigned char)text.data[i] < '\t') return text.data + i;
    return memchr(text.data, '\0', (size_t)text.len);
}

bool input_check(const char *path, Str text, Error *error) {
    Str content = str_trim(text);
    if (content.len == 0) return error_at(error, path, 1, "the input is empty");

    const char *binary = first_binary_byte(text);
    if (binary)
        return error_at(error, path, line_of(text, binary),
                        "this is a binary file, not text: it has byte 0x%02X", *binary);

    for (int i = 0; i < AOC_COUNT(NOT_INPUTS); i++) {
        Str start = str_of(NOT_INPUTS[i].start);
        if (content.len >= start.len &&
            strncasecmp(content.data, start.data, (size_t)start.len) == 0)
            return error_at(error, path, line_of(text, content.data),
                            "this is %s, not a puzzle input", NOT_INPUTS[i].meaning);
    }
    return true;
}

const char *input_hash(Str text) {
    StrBuf bare = {0};
    str_each_line(line, str_trim_end(text)) {
        strbuf_add(&bare, str_trim_end(line));
        strbuf_put(&bare, '\n');
    }
    return hash_hex(strbuf_str(&bare));
}

bool input_is_blank(const char *path) {
    Str text;
    if (file_stamp(path).size > 4096) return false;
    return !file_exists(path) ||
           (file_read_text(path, &text, &(Error){0}) && str_trim(text).len == 0);
}

bool input_name_is_example(const char *path) {
    static const char *const words[] = {"test", "example", "sample", "demo", "small", "short",
                                        "ex.",  "ex1",     "ex2",    "_ex",  "eg."};
    for (int i = 0; i < AOC_COUNT(words); i++)
        if (strcasestr(path, words[i])) return true;
    return false;
}
