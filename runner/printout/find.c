#include "printout/find.h"

#include <ctype.h>

// Whether a word goes on at index `at` of the text, looking in the direction `step`.
static bool word_goes_on(Str text, ptrdiff_t at, int step) {
    if (at < 0 || at >= text.len) return false;
    unsigned char c = (unsigned char)text.data[at];
    if (isalnum(c) || c == '_' || (c == '-' && step < 0)) return true;
    ptrdiff_t next = at + step;
    return (c == '.' || c == ',') && next >= 0 && next < text.len &&
           isdigit((unsigned char)text.data[next]) && isdigit((unsigned char)text.data[at - step]);
}

ptrdiff_t output_find(Str text, Str word) {
    for (ptrdiff_t from = 0; word.len > 0; from++) {
        ptrdiff_t skipped = str_find(str_slice(text, from, text.len), word);
        if (skipped < 0) break;
        from += skipped;
        if (!word_goes_on(text, from - 1, -1) && !word_goes_on(text, from + word.len, 1))
            return from;
    }
    return -1;
}
