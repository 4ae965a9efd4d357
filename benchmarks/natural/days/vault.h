// The rules of vault.c and its variant, after 2016/17, with a hash that costs less than MD5.
#pragma once

#include <aoc/day.h>
#include <string.h>

enum { SIDE = 4, VISITS = 20000 };

// Whether a door is open after a path of at least eight bytes. Doors go clockwise from up.
static inline bool is_open(AocStr path, int door) {
    uint64_t end;
    memcpy(&end, path.data + path.len - 8, 8);
    return ((end + (uint64_t)path.len) * 0x9E3779B97F4A7C15U >> (48 + 4 * door)) % 16 >= 9;
}
