// FNV-1a, 64 bits. Users' files store these hashes, so the function can never change.
#pragma once

#include <aoc/str.h>

#include "base/text.h"

static inline uint64_t hash_bytes(Str bytes) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (ptrdiff_t i = 0; i < bytes.len; i++)
        hash = (hash ^ (unsigned char)bytes.data[i]) * 0x100000001B3U;
    return hash;
}

// The same as 16 hexadecimal digits.
static inline const char *hash_hex(Str bytes) {
    return text_format("%016llx", (unsigned long long)hash_bytes(bytes));
}
