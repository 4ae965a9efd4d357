// Private to the toolkit: classes of bytes, which unlike <ctype.h> know no locale.
#pragma once

#include "aoc/str.h"

static inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Whether `c` is in a list of characters and ranges such as "a-zSE".
static inline bool is_listed(char c, Str list) {
    for (ptrdiff_t i = 0; i < list.len; i++) {
        unsigned char first = (unsigned char)list.data[i];
        if (i + 2 < list.len && list.data[i + 1] == '-') i += 2;
        if ((unsigned char)c >= first && (unsigned char)c <= (unsigned char)list.data[i])
            return true;
    }
    return false;
}
