// As RFC 1321 specifies it.
#include "aoc/md5.h"

enum { BLOCK = 64, LENGTH_BYTES = 8 };

// |sin(i + 1)| * 2^32
static const uint32_t SINES[64] = {
    0xD76AA478, 0xE8C7B756, 0x242070DB, 0xC1BDCEEE, 0xF57C0FAF, 0x4787C62A, 0xA8304613, 0xFD469501,
    0x698098D8, 0x8B44F7AF, 0xFFFF5BB1, 0x895CD7BE, 0x6B901122, 0xFD987193, 0xA679438E, 0x49B40821,
    0xF61E2562, 0xC040B340, 0x265E5A51, 0xE9B6C7AA, 0xD62F105D, 0x02441453, 0xD8A1E681, 0xE7D3FBC8,
    0x21E1CDE6, 0xC33707D6, 0xF4D50D87, 0x455A14ED, 0xA9E3E905, 0xFCEFA3F8, 0x676F02D9, 0x8D2A4C8A,
    0xFFFA3942, 0x8771F681, 0x6D9D6122, 0xFDE5380C, 0xA4BEEA44, 0x4BDECFA9, 0xF6BB4B60, 0xBEBFBC70,
    0x289B7EC6, 0xEAA127FA, 0xD4EF3085, 0x04881D05, 0xD9D4D039, 0xE6DB99E5, 0x1FA27CF8, 0xC4AC5665,
    0xF4292244, 0x432AFF97, 0xAB9423A7, 0xFC93A039, 0x655B59C3, 0x8F0CCC92, 0xFFEFF47D, 0x85845DD1,
    0x6FA87E4F, 0xFE2CE6E0, 0xA3014314, 0x4E0811A1, 0xF7537E82, 0xBD3AF235, 0x2AD7D2BB, 0xEB86D391};

static const int TURNS[4][4] = {{7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};

// Each round reads the block's words in an order of its own.
static const int FIRST_WORD[4] = {0, 1, 5, 0}, WORD_STRIDE[4] = {1, 5, 3, 7};

static uint32_t word_at(const uint8_t *block, int index) {
    const uint8_t *at = block + 4 * index;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

AOC_INLINE uint32_t blend(int round, uint32_t b, uint32_t c, uint32_t d) {
    switch (round) {
    case 0: return d ^ (b & (c ^ d));
    case 1: return c ^ (d & (b ^ c));
    case 2: return b ^ c ^ d;
    default: return c ^ (b | ~d);
    }
}

static void absorb(uint32_t state[4], const uint8_t *block) {
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
#pragma GCC unroll 64
    for (int step = 0; step < 64; step++) {
        int round = step / 16, turn = TURNS[round][step % 4];
        uint32_t word = word_at(block, (FIRST_WORD[round] + WORD_STRIDE[round] * step) % 16);
        uint32_t sum = a + SINES[step] + word + blend(round, b, c, d);
        a = d;
        d = c;
        c = b;
        b += sum << turn | sum >> (32 - turn);
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
}

Md5 aoc_md5_of(Str message) {
    uint32_t state[4] = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
    uint64_t bits = (uint64_t)message.len * 8;
    for (; message.len >= BLOCK; message = str_slice(message, BLOCK, message.len))
        absorb(state, (const uint8_t *)message.data);

    // What is left is followed by a 1 bit, and by as many zeros as make the length end a block.
    uint8_t tail[2 * BLOCK] = {0};
    if (message.len > 0) memcpy(tail, message.data, (size_t)message.len);
    tail[message.len] = 0x80;
    int end = message.len < BLOCK - LENGTH_BYTES ? BLOCK : 2 * BLOCK;
    for (int i = 0; i < LENGTH_BYTES; i++) tail[end - LENGTH_BYTES + i] = (uint8_t)(bits >> 8 * i);
    for (int at = 0; at < end; at += BLOCK) absorb(state, tail + at);

    Md5 hash = {0};
    for (int i = 0; i < 32; i++) // the low byte of a word comes first, but its high digit
        hash.hex[i] = "0123456789abcdef"[state[i / 8] >> 4 * ((i % 8) ^ 1) & 15];
    return hash;
}
