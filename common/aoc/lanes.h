// The widest vector that the target has, as lanes of 64 bits or as bytes. C's operators work on
// each lane, `lanes[i]` is one of them, and the same code serves AVX-512, AVX2, SSE2 and NEON:
//
//     Lanes spread = cells | cells << 1 | cells >> 1;
//
// The width follows the compiler's flags, so keep these types out of a library's interface.
#pragma once

#include <string.h>

#include "base.h"

#if defined(__AVX512BW__)
#define LANE_COUNT 8
#define AOC_EACH_LANE(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)
#elif defined(__AVX2__)
#define LANE_COUNT 4
#define AOC_EACH_LANE(f) f(0), f(1), f(2), f(3)
#else
#define LANE_COUNT 2
#define AOC_EACH_LANE(f) f(0), f(1)
#endif

typedef uint64_t Lanes __attribute__((vector_size(8 * LANE_COUNT)));
typedef uint8_t ByteLanes __attribute__((vector_size(8 * LANE_COUNT)));

// For vectors to stay in registers, put LANES_UNROLL before a short loop of constant length, and
// LANES_INLINE in place of `static inline`. With a sanitizer they would only slow the compiler.
#if AOC_SANITIZED
#define LANES_UNROLL
#define LANES_INLINE static __attribute__((unused))
#else
#define LANES_UNROLL _Pragma("GCC unroll 16")
#define LANES_INLINE static inline __attribute__((always_inline))
#endif

// One lane of a vector in memory. With `lanes[i] = word`, clang would rewrite the whole vector.
#define lanes_at(lanes, i) (((uint64_t *)&(lanes))[i])

// {0, 1, 2, ...}
#define LANE_NUMBERS ((Lanes){AOC_EACH_LANE()})

// Lane i takes the value of lane source(i), where `source` is a macro that gives a constant.
#define lanes_shuffle(lanes, source) \
    __builtin_shufflevector(lanes, (Lanes){0}, AOC_EACH_LANE(source))

// Each lane takes the value of the lane before it, and the first becomes 0.
static inline Lanes lanes_from_previous(Lanes lanes) {
    return __builtin_shufflevector((Lanes){0}, lanes, AOC_EACH_LANE(LANE_COUNT - 1 +));
}

// Each lane takes the value of the lane after it, and the last becomes 0.
static inline Lanes lanes_from_next(Lanes lanes) {
    return __builtin_shufflevector(lanes, (Lanes){0}, AOC_EACH_LANE(1 +));
}

// Whether any bit is set. Here and below, built-ins stand in for the slow-to-compile <immintrin.h>.
static inline bool lanes_any(Lanes lanes) {
    typedef long long Signed __attribute__((vector_size(sizeof(Lanes)), unused));
#if LANE_COUNT == 8
    enum { NOT_EQUAL = 4 };
    return __builtin_ia32_cmpq512_mask((Signed)lanes, (Signed){0}, NOT_EQUAL, 0xFF) != 0;
#elif LANE_COUNT == 4
    return !__builtin_ia32_ptestz256((Signed)lanes, (Signed)lanes);
#else
    return (lanes[0] | lanes[1]) != 0;
#endif
}

// The sizeof(ByteLanes) bytes at any address.
static inline ByteLanes lanes_load(const char *bytes) {
    ByteLanes lanes;
    memcpy(&lanes, bytes, sizeof lanes);
    return lanes;
}

// The top bit of each byte, with that of the first byte lowest.
static inline uint64_t lanes_signs(ByteLanes bytes) {
    typedef char Chars __attribute__((vector_size(sizeof(Lanes)), unused));
#if LANE_COUNT == 8
    return __builtin_ia32_cvtb2mask512((Chars)bytes);
#elif LANE_COUNT == 4
    return (uint32_t)__builtin_ia32_pmovmskb256((Chars)bytes);
#elif defined(__SSE2__)
    return (uint32_t)__builtin_ia32_pmovmskb128((Chars)bytes);
#else
    // Each byte's sign becomes a different bit, and a multiplication sums eight bytes into the top
    // one.
    const ByteLanes bit = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    Lanes sums = (Lanes)((ByteLanes)(bytes > 127) & bit) * 0x0101010101010101U >> 56;
    return sums[0] | sums[1] << 8;
#endif
}
