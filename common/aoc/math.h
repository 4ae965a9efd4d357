// Arithmetic on int64_t. An argument or a result that does not fit, or a modulus that is not
// positive, stops the program at the caller's line.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "fail.h"
#include "internal/key.h"
#include "internal/variadic.h"

// math_min(a, b, more...) and math_max(a, b, more...) are the least and the greatest of 2 to 16
// numbers of any types, compared by their true values. The result has the type of their sum.
#define math_min(...) aoc_math_best(aoc_math_lesser, __VA_ARGS__)
#define math_max(...) aoc_math_best(aoc_math_greater, __VA_ARGS__)

// -1, 0 or 1, as an integer is negative, zero or positive.
#define math_sign(a) aoc_math_sign(aoc_math_int(a))

// The absolute value, the sum and the product of integers. An overflow stops the program.
#define math_abs(a) aoc_math_abs(aoc_math_int(a), AOC_HERE)
#define math_add(a, b) aoc_math_add(aoc_math_int(a), aoc_math_int(b), AOC_HERE)
#define math_mul(a, b) aoc_math_mul(aoc_math_int(a), aoc_math_int(b), AOC_HERE)

// math_sum(&numbers) and math_product(&numbers) are the sum and the product of the integers in a
// vector, a set or an array, as an int64_t. An overflow stops the program.
#define math_sum(...) aoc_math_fold(AOC_FRESH, add, "sum", 0, __VA_ARGS__)
#define math_product(...) aoc_math_fold(AOC_FRESH, mul, "product", 1, __VA_ARGS__)

// math_sum_of(loop, value): the sum of an integer over the turns of any loop, which may have an
// `if` after it. It is an int64_t, and an overflow stops the program.
//
//     math_sum_of(vec_each(n, &masses) if (*n > 6), *n / 3 - 2)
#define math_sum_of(loop, ...) aoc_math_sum_of(AOC_FRESH, AOC_FRESH, loop, __VA_ARGS__)

// math_count_of(loop, condition): in how many turns of any loop a condition holds, as an int64_t.
//
//     math_count_of(grid_each(p, map), grid_at(map, p) == '#')
#define math_count_of(loop, ...) aoc_math_count_of(AOC_FRESH, loop, __VA_ARGS__)

// math_min_of(loop, value) and math_max_of(loop, value) are the least and the greatest value of an
// integer over the turns of any loop, as an int64_t. A loop with no turn stops the program.
//
//     math_min_of(for (int x = 0; x <= 99; x++), fuel(x))
#define math_min_of(loop, ...) aoc_math_best_of(AOC_FRESH, AOC_FRESH, <, loop, __VA_ARGS__)
#define math_max_of(loop, ...) aoc_math_best_of(AOC_FRESH, AOC_FRESH, >, loop, __VA_ARGS__)

// math_eq(a, b): whether two structs of one type are equal, as keys of a map would be. So padding
// does not matter, and a pointer, a Str or a container inside them is compared by its address.
#define math_eq(...) \
    aoc_math_eq(AOC_FRESH, AOC_FRESH, aoc_first_of(__VA_ARGS__), aoc_second_of(__VA_ARGS__))

// Exchanges the values that two pointers of one type point at:  math_swap(&a, &vec_at(&v, i))
#define math_swap(a, b) aoc_math_swap(AOC_FRESH, AOC_FRESH, a, b)

// The remainder from 0 to modulus - 1, and the quotient that goes with it, which is rounded down.
// The first also takes an unsigned or a 128-bit `a`.
#define math_mod(a, modulus) aoc_math_mod_wide(aoc_math_integer(a), aoc_math_int(modulus), AOC_HERE)
#define math_div(a, modulus) aoc_math_div(aoc_math_int(a), aoc_math_int(modulus), AOC_HERE)

// The greatest common divisor and the least common multiple, which are never negative. The gcd of 0
// and 0 is 0, as is the lcm of 0 and anything.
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

// The Chinese remainder theorem: narrows the Congruence at `known` to the integers that also leave
// this remainder. Moduli may share factors. Returns false, and changes nothing, if none would be
// left.
#define math_crt(known, remainder, modulus) \
    aoc_math_crt(known, aoc_math_int(remainder), aoc_math_int(modulus), AOC_HERE)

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
#define aoc_math_integer(...)                                         \
    aoc_checked(aoc_is_integer,                                       \
                "this takes integers: write * before a pointer, and " \
                "for reals use fabs() or fmod() of <math.h>",         \
                __VA_ARGS__)

#define aoc_math_best(pick, ...) \
    aoc_if_two(aoc_best_of_two, aoc_best_of_many, __VA_ARGS__)(pick, __VA_ARGS__)
#define aoc_best_of_two(pick, ...) pick(aoc_first_of(__VA_ARGS__), aoc_second_of(__VA_ARGS__))
#define aoc_best_of_many(pick, ...) (aoc_require_few(__VA_ARGS__), AOC_APPLY(, pick, __VA_ARGS__))
#define aoc_math_lesser(a, b) aoc_math_pick(AOC_FRESH, AOC_FRESH, a, <, b)
#define aoc_math_greater(a, b) aoc_math_pick(AOC_FRESH, AOC_FRESH, a, >, b)

// An unsigned comparison would take -1 for a large number, so it is made in a wider type.
// clang-format off
#define aoc_wider(type) __typeof__(_Generic((type)0, unsigned: 0LL, unsigned long: (__int128_t)0, \
    unsigned long long: (__int128_t)0, default: (type)0))

#define aoc_math_pick(first, second, a, better, b) AOC_BLOCK(                        \
    aoc_take(first, a);                                                              \
    aoc_take(second, b);                                                             \
    AOC_REQUIRE(aoc_is_number(first) && aoc_is_number(second),                       \
                "this compares numbers: write * before a pointer to one");           \
    typedef __typeof__(first + second) AocCommon;                                    \
    aoc_wider(AocCommon) aoc_best = first, aoc_other = second;                       \
    aoc_best = aoc_other better aoc_best ? aoc_other : aoc_best;                     \
    if (sizeof aoc_best > sizeof(AocCommon) && aoc_best < 0)                         \
        aoc_misuse(AOC_HERE, "the result is negative, but an argument is unsigned"); \
    (AocCommon)aoc_best;)

// The builtins take integers of any type at their true values.
#define aoc_math_step(operation, name, total, term)               \
    if (__builtin_##operation##_overflow(total, +(term), &total)) \
        aoc_misuse(AOC_HERE, "overflow: the " name " does not fit in 64 bits")

// In a variable an array is only a pointer, so its size comes from a second copy of the argument.
// What is all in parentheses may hold a label, and gets none.
#define aoc_math_fold(self, operation, name, start, ...) AOC_BLOCK(                               \
    aoc_to_read(self, __VA_ARGS__);                                                               \
    __auto_type AOC_JOIN(self, _whole) =                                                          \
        aoc_if_enclosed(aoc_no_type, aoc_type_of, __VA_ARGS__, 0)(__VA_ARGS__);                   \
    aoc_math_fold_items(self, *AOC_JOIN(self, _whole), operation, name, start);)

#define aoc_math_fold_items(self, whole, operation, name, start)                                  \
    struct { __typeof__(self) items; ptrdiff_t len; } aoc_array = {self, 0};                      \
    __auto_type aoc_list =                                                                        \
        __builtin_choose_expr(aoc_has_type(whole, AOC_TYPE(whole)), self, &aoc_array);            \
    aoc_require_container(aoc_list);                                                              \
    AOC_REQUIRE(aoc_is_integer(*aoc_list->items),                                                 \
                "the items must be integers: use math_sum_of()");                                 \
    aoc_array.len = (ptrdiff_t)sizeof(__typeof__(whole)) / (ptrdiff_t)sizeof *self;               \
    int64_t aoc_total = start;                                                                    \
    for (ptrdiff_t aoc_term = 0; aoc_term < aoc_list->len; aoc_term++)                            \
        aoc_math_step(operation, name, aoc_total, aoc_list->items[aoc_term]);                     \
    aoc_total

#define aoc_no_type(...) (char *)1
#define aoc_type_of(...) AOC_BLOCK((__typeof__((__VA_ARGS__)) *)1;)

#define aoc_math_sum_of(total, term, loop, ...) AOC_BLOCK( \
    int64_t total = 0;                                     \
    loop {                                                 \
        aoc_math_term(term, __VA_ARGS__);                  \
        aoc_math_step(add, "sum", total, term);            \
    }                                                      \
    total;)

#define aoc_math_term(term, ...)                                                         \
    aoc_take(term, __VA_ARGS__);                                                         \
    AOC_REQUIRE(aoc_is_integer(term), "the value must be an integer: write * before a "  \
                                      "pointer to one, and for reals write a loop")

#define aoc_math_count_of(total, loop, ...) AOC_BLOCK( \
    int64_t total = 0;                                 \
    loop { total += (bool)(__VA_ARGS__); }             \
    total;)

#define aoc_math_best_of(best, term, better, loop, ...) AOC_BLOCK(                           \
    struct { int64_t value; bool found; } best = {0};                                        \
    loop {                                                                                   \
        aoc_math_term(term, __VA_ARGS__);                                                    \
        int64_t aoc_value = aoc_fit_int64(term, AOC_HERE);                                   \
        if (!best.found || aoc_value better best.value) best.value = aoc_value;              \
        best.found = true;                                                                   \
    }                                                                                        \
    aoc_nonempty(best.found, "a loop with no turn has no least or greatest value", AOC_HERE); \
    best.value;)

#define aoc_math_eq(first, second, a, b) AOC_BLOCK(                                            \
    aoc_take(first, a);                                                                        \
    AOC_REQUIRE(aoc_is_struct(first), "this compares two structs: write * before a pointer "   \
                                      "to one, == for numbers, and str_eq() for strings");     \
    aoc_evaluate(second, b);                                                                   \
    aoc_convert(second, first);                                                                \
    aoc_equal(first, second);)

#define aoc_math_swap(first, second, a, b) AOC_BLOCK(                                        \
    aoc_take(first, a);                                                                      \
    aoc_take(second, b);                                                                     \
    AOC_REQUIRE(aoc_is_pointer(first) && aoc_has_type(second, __typeof__(first)),            \
                "this takes the addresses of two variables of one type, as in &a, &b");      \
    __auto_type aoc_kept = *first;                                                           \
    *first = *second;                                                                        \
    (void)(*second = aoc_kept);)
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
