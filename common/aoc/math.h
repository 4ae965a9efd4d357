// Arithmetic on int64_t. An argument or a result that does not fit, or a modulus that is not
// positive, stops the program at the caller's line.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "fail.h"
#include "internal/kinds.h"

// For numbers of any types, compared by their true values. The result has the type of `a + b`.
#define math_min(a, b) aoc_math_pick(AOC_FRESH, AOC_FRESH, a, <, b)
#define math_max(a, b) aoc_math_pick(AOC_FRESH, AOC_FRESH, a, >, b)

#define math_sign(a) aoc_math_sign(aoc_math_int(a))

#define math_abs(a) aoc_math_abs(aoc_math_int(a), AOC_HERE)
#define math_add(a, b) aoc_math_add(aoc_math_int(a), aoc_math_int(b), AOC_HERE)
#define math_mul(a, b) aoc_math_mul(aoc_math_int(a), aoc_math_int(b), AOC_HERE)

// The sum and the product of the integers in a vector or a set:  math_sum(&numbers). A temporary
// goes without the &, as in math_sum(parse_ints(text)).
#define math_sum(...) aoc_math_fold(AOC_FRESH, AOC_FRESH, add, "sum", 0, __VA_ARGS__)
#define math_product(...) aoc_math_fold(AOC_FRESH, AOC_FRESH, mul, "product", 1, __VA_ARGS__)

// The remainder from 0 to modulus - 1, and the quotient that goes with it, which is rounded down.
// The first also takes an unsigned or a 128-bit `a`.
#define math_mod(a, modulus) aoc_math_mod_wide(aoc_math_integer(a), aoc_math_int(modulus), AOC_HERE)
#define math_div(a, modulus) aoc_math_div(aoc_math_int(a), aoc_math_int(modulus), AOC_HERE)

// Never negative. The gcd of 0 and 0 is 0, as is the lcm of 0 and anything.
#define math_gcd(a, b) aoc_math_gcd(aoc_math_int(a), aoc_math_int(b), AOC_HERE)
#define math_lcm(a, b) aoc_math_lcm(aoc_math_int(a), aoc_math_int(b), AOC_HERE)

// Remainders of a product and of a power, however large those are. The exponent is not negative.
#define math_mod_mul(a, b, modulus) \
    aoc_math_mod_mul(aoc_math_int(a), aoc_math_int(b), aoc_math_int(modulus), AOC_HERE)
#define math_mod_pow(a, exponent, modulus) \
    aoc_math_mod_pow(aoc_math_int(a), aoc_math_int(exponent), aoc_math_int(modulus), AOC_HERE)

// The remainder whose product with `a` leaves 1, or -1 if there is none.
#define math_mod_inverse(a, modulus) \
    aoc_math_mod_inverse(aoc_math_int(a), aoc_math_int(modulus), AOC_HERE)

// The integers that leave `remainder` when divided by `modulus`. All integers when zeroed.
typedef struct {
    int64_t remainder, modulus;
} Congruence;

// The Chinese remainder theorem: narrows `*known` to the integers that also leave this remainder.
// Moduli may share factors. Returns false, and changes nothing, if no integer would be left.
#define math_crt(known, remainder, modulus)                                           \
    (aoc_require(aoc_is_pointer(known), "this changes a Congruence: write &" #known), \
     aoc_math_crt(known, aoc_math_int(remainder), aoc_math_int(modulus), AOC_HERE))

// The number of ways to choose k of n things, which is 0 unless 0 <= k <= n.
#define math_choose(n, k) aoc_math_choose(aoc_math_int(n), aoc_math_int(k), AOC_HERE)

// Run a statement for each order of the indices 0 ... n - 1, and for each ascending choice of k of
// them. The indices are in the array of int that is named first, and come in dictionary order.
#define math_each_permutation(order, n)                          \
    for (int *order = aoc_first_permutation(n, AOC_HERE); order; \
         order = aoc_next_permutation(order))
#define math_each_combination(chosen, n, k)                           \
    for (int *chosen = aoc_first_combination(n, k, AOC_HERE); chosen; \
         chosen = aoc_next_combination(chosen))

// What the macros above expand to.

#define aoc_math_int(number) aoc_fit_int64(aoc_math_integer(number), AOC_HERE)
#define aoc_math_integer(number)                                                               \
    (aoc_require(aoc_is_integer(number), "this takes integers: write * before a pointer, and " \
                                         "for reals use fabs() or fmod() of <math.h>"),        \
     (number) | 0)

// An unsigned comparison would take -1 for a large number, so it is made in a wider type.
// clang-format off
#define aoc_wider(type) __typeof__(_Generic((type)0, unsigned: 0LL, unsigned long: (__int128_t)0, \
    unsigned long long: (__int128_t)0, default: (type)0))
// clang-format on

// clang-format off
#define aoc_math_pick(first, second, a, better, b) AOC_BLOCK(                        \
    __auto_type first = (a);                                                         \
    __auto_type second = (b);                                                        \
    AOC_REQUIRE(aoc_is_number(first) && aoc_is_number(second),                       \
                "this compares two numbers: write * before a pointer to one");       \
    typedef __typeof__(first + second) AocCommon;                                    \
    aoc_wider(AocCommon) aoc_best = first, aoc_other = second;                       \
    aoc_best = aoc_other better aoc_best ? aoc_other : aoc_best;                     \
    if (sizeof aoc_best > sizeof(AocCommon) && aoc_best < 0)                         \
        aoc_misuse(AOC_HERE, "the result is negative, but an argument is unsigned"); \
    (AocCommon)aoc_best;)

// The builtins take integers of any type at their true values.
#define aoc_math_fold(self, given, operation, name, start, ...) AOC_BLOCK(                   \
    aoc_take_vector(self, given, __VA_ARGS__);                                               \
    AOC_REQUIRE(aoc_is_integer(*self->items), "the items must be integers: use a loop");     \
    int64_t aoc_total = start;                                                               \
    for (ptrdiff_t aoc_term = 0; aoc_term < self->len; aoc_term++)                           \
        if (__builtin_##operation##_overflow(aoc_total, +self->items[aoc_term], &aoc_total)) \
            aoc_misuse(AOC_HERE, "overflow: the " name " does not fit in 64 bits");          \
    aoc_total;)
// clang-format on

AOC_CORE int aoc_math_sign(int64_t a) { return (a > 0) - (a < 0); }

__attribute__((cold)) _Noreturn void aoc_overflow(int64_t a, char operation, int64_t b,
                                                  AocCaller caller) AOC_LINK(overflow);

AOC_CORE int64_t aoc_math_add(int64_t a, int64_t b, AocCaller caller) {
    int64_t sum;
    if (__builtin_add_overflow(a, b, &sum)) aoc_overflow(a, '+', b, caller);
    return sum;
}

AOC_CORE int64_t aoc_math_mul(int64_t a, int64_t b, AocCaller caller) {
    int64_t product;
    if (__builtin_mul_overflow(a, b, &product)) aoc_overflow(a, '*', b, caller);
    return product;
}

AOC_CORE int64_t aoc_math_abs(int64_t a, AocCaller caller) {
    if (a == INT64_MIN) aoc_overflow(0, '-', a, caller);
    return a < 0 ? -a : a;
}

AOC_CORE int64_t aoc_math_mod(int64_t a, int64_t modulus, AocCaller caller) {
    if (modulus <= 0)
        aoc_misuse(caller, "a modulus must be positive, not %lld", (long long)modulus);
    return a % modulus + (a % modulus < 0 ? modulus : 0);
}

AOC_CORE int64_t aoc_math_mod_wide(__int128_t a, int64_t modulus, AocCaller caller) {
    bool narrow = a == (int64_t)a || modulus <= 0;
    return aoc_math_mod((int64_t)(narrow ? a : a % modulus), modulus, caller);
}

AOC_CORE int64_t aoc_math_div(int64_t a, int64_t modulus, AocCaller caller) {
    bool exact = aoc_math_mod(a, modulus, caller) == 0;
    return a / modulus - (a < 0 && !exact);
}

int64_t aoc_math_gcd(int64_t a, int64_t b, AocCaller caller) AOC_LINK(math_gcd);
int64_t aoc_math_lcm(int64_t a, int64_t b, AocCaller caller) AOC_LINK(math_lcm);
int64_t aoc_math_mod_mul(int64_t a, int64_t b, int64_t modulus, AocCaller caller)
    AOC_LINK(math_mod_mul);
int64_t aoc_math_mod_pow(int64_t a, int64_t exponent, int64_t modulus, AocCaller caller)
    AOC_LINK(math_mod_pow);
int64_t aoc_math_mod_inverse(int64_t a, int64_t modulus, AocCaller caller)
    AOC_LINK(math_mod_inverse);
bool aoc_math_crt(Congruence *known, int64_t remainder, int64_t modulus, AocCaller caller)
    AOC_LINK(math_crt);
int64_t aoc_math_choose(int64_t n, int64_t k, AocCaller caller) AOC_LINK(math_choose);

// Each returns NULL when there is no such choice.
int *aoc_first_permutation(ptrdiff_t n, AocCaller caller) AOC_LINK(first_permutation);
int *aoc_next_permutation(int *order) AOC_LINK(next_permutation);
int *aoc_first_combination(ptrdiff_t n, ptrdiff_t k, AocCaller caller) AOC_LINK(first_combination);
int *aoc_next_combination(int *chosen) AOC_LINK(next_combination);
