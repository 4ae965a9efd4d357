#include "aoc/internal/hash.h"

uint64_t aoc_hash_text(AocStr text) {
    // The bytes after the whole words are read in two pieces that may overlap, or as three bytes.
    uint64_t hash = aoc_hash_mix(0x243F6A8885A308D3U, (uint64_t)text.len), word = 0;
    for (; text.len > 8; text = (AocStr){text.data + 8, text.len - 8}) {
        memcpy(&word, text.data, 8);
        hash = aoc_hash_mix(hash, word);
    }
    if (text.len >= 4) {
        uint32_t first, last;
        memcpy(&first, text.data, 4);
        memcpy(&last, text.data + text.len - 4, 4);
        word = (uint64_t)last << 32 | first;
    } else if (text.len > 0) {
        const uint8_t *bytes = (const uint8_t *)text.data;
        word = (uint64_t)(bytes[0] | bytes[text.len / 2] << 8 | bytes[text.len - 1] << 16);
    }
    return aoc_hash_mix(aoc_hash_mix(hash, word), 0);
}
