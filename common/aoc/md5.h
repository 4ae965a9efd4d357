// The MD5 hash, for the puzzles that are built on it:  str_starts(md5_of("abc").hex, "900")
#pragma once // IWYU pragma: private, include <aoc.h>

#include "str.h"

// A hash, as 32 hexadecimal digits.
typedef struct {
    char hex[33]; // in lower case, NUL-terminated
} Md5;

// md5_of(text): the hash of a text.
#define md5_of(...) aoc_md5_of(str_of(__VA_ARGS__))

// md5_find(prefix, from, start): the least number from `from` up for which the hash of `prefix`,
// followed by that number in decimal, starts with the digits of `start`, such as "00000". It hashes
// many messages at once, in vectors and on all cores.
#define md5_find(...) aoc_text_and_two(aoc_md5_find_of, __VA_ARGS__)

// The hashes of a vector of Strs, as Strs. With `times` above 1, each hash is hashed again. It
// works in vectors and on all cores.
#define md5_all(messages, times) aoc_md5_all(aoc_strs(messages), aoc_int64(times), AOC_HERE)

// What the macros above expand to.

#define aoc_md5_find_of(prefix, from, start) \
    aoc_md5_find(str_of(prefix), aoc_int64(from), str_of(start), AOC_HERE)

struct AocStrs;

Md5 aoc_md5_of(Str message) AOC_LINK(md5_of);
int64_t aoc_md5_find(Str prefix, int64_t from, Str start, AocCaller caller) AOC_LINK(md5_find);
struct AocStrs aoc_md5_all(AocStrList messages, int64_t times, AocCaller caller) AOC_LINK(md5_all);
