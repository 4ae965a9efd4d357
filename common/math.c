#include "aoc/math.h"

void aoc_overflow(int64_t a, char operation, int64_t b, AocCaller caller) {
    aoc_misuse(caller, "overflow: %lld %c %lld does not fit in 64 bits", (long long)a, operation,
               (long long)b);
}

int64_t aoc_math_gcd(int64_t a, int64_t b, AocCaller caller) {
    while (b != 0) {
        int64_t rest = b == -1 ? 0 : a % b; // INT64_MIN % -1 would trap
        a = b;
        b = rest;
    }
    return aoc_math_abs(a, caller);
}

int64_t aoc_math_lcm(int64_t a, int64_t b, AocCaller caller) {
    if (a == 0 || b == 0) return 0;
    return aoc_math_abs(aoc_math_mul(a / aoc_math_gcd(a, b, caller), b, caller), caller);
}

int64_t aoc_math_mod_mul(int64_t a, int64_t b, int64_t modulus, AocCaller caller) {
    int64_t product;
    if (__builtin_mul_overflow(a, b, &product) && modulus > 0)
        product = (int64_t)((__int128_t)a * b % modulus);
    return aoc_math_mod(product, modulus, caller);
}

int64_t aoc_math_mod_pow(int64_t a, int64_t exponent, int64_t modulus, AocCaller caller) {
    if (exponent < 0)
        aoc_misuse(caller, "the exponent %lld is negative: use math_mod_inverse()",
                   (long long)exponent);
    int64_t power = aoc_math_mod(1, modulus, caller);
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2) power = aoc_math_mod_mul(power, a, modulus, caller);
        a = aoc_math_mod_mul(a, a, modulus, caller);
    }
    return power;
}

// Euclid's algorithm, in which each remainder is known as a multiple of `a`.
int64_t aoc_math_mod_inverse(int64_t a, int64_t modulus, AocCaller caller) {
    struct Row {
        int64_t remainder, factor;
    } row = {modulus, 0}, next = {aoc_math_mod(a, modulus, caller), 1};
    while (next.remainder != 0) {
        int64_t times = row.remainder / next.remainder;
        struct Row after = {row.remainder % next.remainder, row.factor - times * next.factor};
        row = next;
        next = after;
    }
    return row.remainder == 1 ? aoc_math_mod(row.factor, modulus, caller) : -1;
}

bool aoc_math_crt(Congruence *known, int64_t remainder, int64_t modulus, AocCaller caller) {
    int64_t stride = known->modulus ? known->modulus : 1,
            first = aoc_math_mod(known->remainder, stride, caller);
    int64_t gap = aoc_math_mod(remainder, modulus, caller) - first;
    int64_t shared = aoc_math_gcd(stride, modulus, caller);
    if (gap % shared != 0) return false;

    // The number of strides from `first` that closes the gap.
    int64_t period = modulus / shared, both = aoc_math_mul(stride, period, caller);
    int64_t strides = aoc_math_mod_mul(
        gap / shared, aoc_math_mod_inverse(stride / shared, period, caller), period, caller);
    *known = (Congruence){first + strides * stride, both};
    return true;
}

int64_t aoc_math_choose(int64_t n, int64_t k, AocCaller caller) {
    if (k < 0 || k > n) return 0;
    __int128_t ways = 1;
    for (int64_t i = 0; i < k && i < n - k; i++)
        if ((ways = ways * (n - i) / (i + 1)) > INT64_MAX)
            aoc_misuse(caller, "overflow: %lld choose %lld does not fit in 64 bits", (long long)n,
                       (long long)k);
    return (int64_t)ways;
}
