// Private to the toolkit: classes of bytes, which unlike <ctype.h> know no locale.
#pragma once

#include "aoc/str.h"

static inline bool is_space(char c) { return aoc_is_space(c); }
static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

typedef struct {
    uint8_t first, last;
} Range;

// Removes the first character or range from a list such as "a-zSE", which is not empty. A
// dash that cannot make a range, as in "|-LJ", stands for itself.
static inline Range take_range(Str *list) {
    ptrdiff_t last =
        list->len > 2 && list->data[1] == '-' && (uint8_t)list->data[0] <= (uint8_t)list->data[2]
            ? 2
            : 0;
    Range range = {(uint8_t)list->data[0], (uint8_t)list->data[last]};
    *list = (Str){list->data + last + 1, list->len - last - 1};
    return range;
}

static inline bool is_listed(char c, Str list) {
    while (list.len > 0) {
        Range range = take_range(&list);
        if ((uint8_t)c >= range.first && (uint8_t)c <= range.last) return true;
    }
    return false;
}
