#include "md5_steps.h"

static void read_words(uint32_t *words, const uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++, bytes += 4)
        words[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                   (uint32_t)bytes[3] << 24;
}

static void absorb(uint32_t state[4], const uint32_t *words) {
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
#pragma GCC unroll 64
    for (int step = 0; step < 64; step++) md5_step(step / 16, step % 4, step, words, a, b, c, d);
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
}

Md5Tail md5_tail(Str message, int open) {
    Md5Tail tail;
    memcpy(tail.state, FIRST_STATE, sizeof tail.state);
    uint64_t bits = (uint64_t)message.len * 8;
    for (; message.len - open >= BLOCK; message = str_slice(message, BLOCK, message.len)) {
        read_words(tail.words, (const uint8_t *)message.data, 16);
        absorb(tail.state, tail.words);
    }

    // What is left is followed by a 1 bit, and by as many zeros as make the length end a block.
    uint8_t bytes[2 * BLOCK] = {0};
    if (message.len > 0) memcpy(bytes, message.data, (size_t)message.len);
    bytes[message.len] = 0x80;
    read_words(tail.words, bytes, 32);
    tail.blocks = message.len < BLOCK - LENGTH_BYTES ? 1 : 2;
    tail.words[16 * tail.blocks - 2] = (uint32_t)bits;
    tail.words[16 * tail.blocks - 1] = (uint32_t)(bits >> 32);
    return tail;
}

Md5 md5_hex(const uint32_t state[4]) {
    Md5 hash = {0};
    for (int i = 0; i < 32; i++)
        hash.hex[i] = "0123456789abcdef"[state[i / 8] >> digit_shift(i) & 15];
    return hash;
}

Md5 aoc_md5_of(Str message) {
    Md5Tail tail = md5_tail(message, 0);
    for (int block = 0; block < tail.blocks; block++) absorb(tail.state, tail.words + 16 * block);
    return md5_hex(tail.state);
}
