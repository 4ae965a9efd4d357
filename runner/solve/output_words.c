#include "solve/output_words.h"

#include <ctype.h>
#include <strings.h>

// Whether a word goes on at index `at` of the text, looking in direction `step`. So 31 is a word of
// "Part 1: 31." but not of "-31", "3.31" or "31,5".
static bool word_goes_on(Str text, ptrdiff_t at, int step) {
    if (at < 0 || at >= text.len) return false;
    unsigned char c = (unsigned char)text.data[at];
    if (isalnum(c) || c == '_' || (c == '-' && step < 0)) return true;
    ptrdiff_t next = at + step;
    return (c == '.' || c == ',') && next >= 0 && next < text.len &&
           isdigit((unsigned char)text.data[next]) && isdigit((unsigned char)text.data[at - step]);
}

// The 1 in "Part 1:" does not count as an answer.
static bool is_label(Str text, ptrdiff_t from, ptrdiff_t to) {
    return from >= 5 && strncasecmp(text.data + from - 5, "part ", 5) == 0 && to < text.len &&
           text.data[to] == ':';
}

bool output_has_word(Str text, Str word) {
    for (ptrdiff_t from = 0; word.len > 0; from++) {
        ptrdiff_t skipped = str_find(str_slice(text, from, text.len), word);
        if (skipped < 0) break;
        from += skipped;
        ptrdiff_t to = from + word.len;
        if (!word_goes_on(text, from - 1, -1) && !word_goes_on(text, to, 1) &&
            !is_label(text, from, to))
            return true;
    }
    return false;
}
