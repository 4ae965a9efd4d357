// The MD5 hash, for the puzzles that are built on it:  str_starts(md5_of("abc").hex, "900")
#pragma once

#include "str.h"

typedef struct {
    char hex[33]; // in lower case, NUL-terminated
} Md5;

// The hash of a Str or a C string.
#define md5_of(text...) aoc_md5_of(str_of(text))

// What the macros above expand to.

Md5 aoc_md5_of(Str message) AOC_LINK(md5_of);
