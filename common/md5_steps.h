// Private to the toolkit: the arithmetic of MD5, as RFC 1321 specifies it. The macros work on a
// uint32_t, and on a vector of them.
#pragma once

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

static const uint32_t FIRST_STATE[4] = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};

// One of the 64 steps that absorb a block of 16 words into the state a, b, c, d. `round` is
// step / 16 and `phase` is step % 4; they are given apart, so that they can be constants.
#define md5_step(round, phase, step, words, a, b, c, d)                                        \
    do {                                                                                       \
        int turn = TURNS[round][phase];                                                        \
        __typeof__(a) sum =                                                                    \
            a + SINES[step] + (words)[(FIRST_WORD[round] + WORD_STRIDE[round] * (step)) & 15]; \
        if ((round) == 0) sum += d ^ (b & (c ^ d));                                            \
        if ((round) == 1) sum += c ^ (d & (b ^ c));                                            \
        if ((round) == 2) sum += b ^ c ^ d;                                                    \
        if ((round) == 3) sum += c ^ (b | ~d);                                                 \
        a = d;                                                                                 \
        d = c;                                                                                 \
        c = b;                                                                                 \
        b += sum << turn | sum >> (32 - turn);                                                 \
    } while (0)

// How far up in its word of the state a hash's hexadecimal digit is. The low byte of a word comes
// first, but the high digit of a byte.
static inline int digit_shift(int digit) { return 4 * ((digit % 8) ^ 1); }

// A message that has been absorbed but for its last one or two blocks, which are padded.
typedef struct {
    uint32_t state[4], words[32];
    int blocks;
} Md5Tail;

// The last `open` bytes of the message are left among the words, so they may still be changed. They
// start at byte `(message.len - open) % BLOCK`.
Md5Tail md5_tail(Str message, int open) AOC_LINK(md5_tail);

Md5 md5_hex(const uint32_t state[4]) AOC_LINK(md5_hex);
