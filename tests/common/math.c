#include "failures.h"

START_TEST(small_numbers_agree_with_counting) {
    for (int a = -20; a <= 20; a++)
        for (int m = 1; m <= 20; m++) {
            int64_t rest = math_mod(a, m), gcd = m, inverse = m - 1, power = 1 % m;
            AOC_ASSERT(rest >= 0 && rest < m && math_div(a, m) * m + rest == a);
            while (a % gcd || m % gcd) gcd--;
            AOC_ASSERT(math_gcd(a, -m) == gcd && math_lcm(a, m) == abs(a) * m / gcd);
            while (inverse >= 0 && (rest * inverse - 1) % m) inverse--;
            AOC_ASSERT(math_mod_inverse(a, m) == inverse);
            for (int exponent = 0; exponent < 10; exponent++, power = power * rest % m)
                AOC_ASSERT(math_mod_pow(a, exponent, m) == power);
        }
}

START_TEST(remainders_combine_as_a_scan_finds) {
    Random random = {1};
    for (int round = 0; round < 3000; round++) {
        int64_t m = random_int(&random, 1, 12), n = random_int(&random, 1, 12), first = 0;
        int64_t a = random_int(&random, -20, 20), b = random_int(&random, -20, 20);
        while (first < m * n && ((first - a) % m || (first - b) % n)) first++;
        Congruence known = {0};
        AOC_ASSERT(math_crt(&known, a, m) && math_crt(&known, b, n) == (first < m * n));
        AOC_ASSERT(first < m * n ? known.remainder == first && known.modulus == math_lcm(m, n)
                                 : known.modulus == m);
    }
}

START_TEST(large_numbers_are_exact) {
    int64_t prime = INT64_MAX - 24, a = 1234567890123456789;
    ck_assert_int_eq(math_mod_pow(a, prime - 1, prime), 1);
    ck_assert_int_eq(math_mod_inverse(a, prime), math_mod_pow(a, prime - 2, prime));
    ck_assert_int_eq(math_mod_mul(prime - 2, 3 - prime, prime), prime - 6);
    ck_assert_int_eq(math_gcd(INT64_MIN, -1), 1);
    ck_assert_int_eq(math_div(INT64_MIN, 1), INT64_MIN);
    ck_assert_int_eq(math_choose(66, 33), 7219428434016265740);

    Congruence known = {0};
    ck_assert(math_crt(&known, a % 3000000019, 3000000019) &&
              math_crt(&known, a % 2999999929, 2999999929));
    ck_assert_int_eq(known.remainder, a);
}

START_TEST(what_does_not_fit_names_the_line) {
    Ints large = parse_ints("9223372036854775807 2");
    Congruence known = {0, INT64_MAX};
    assert_misuse("the sum does not fit", (void)math_sum(&large));
    assert_misuse("the product does not fit", (void)math_product(&large));
    Vec(uint64_t) huge = {(uint64_t[]){UINT64_MAX}, 1};
    assert_misuse("the sum does not fit", (void)math_sum(&huge));
    assert_misuse("9223372036854775807 + 1 does not fit", math_add(INT64_MAX, 1));
    assert_misuse("overflow", math_lcm(INT64_MAX, 2));
    assert_misuse("overflow", math_gcd(INT64_MIN, 0));
    assert_misuse("overflow", math_abs(INT64_MIN));
    assert_misuse("overflow", math_choose(67, 33));
    assert_misuse("overflow", math_crt(&known, 1, 2));
    assert_misuse("must be positive, not 0", math_mod_mul(INT64_MAX, 2, 0));
    assert_misuse("does not fit an int64_t", math_gcd(UINT64_MAX, 5));
    assert_misuse("an argument is unsigned", (void)math_min(-1, 5U));
    assert_misuse("negative", math_mod_pow(2, -1, 7));
}

START_TEST(min_and_max_nest_and_evaluate_once) {
    int calls = 0;
    ck_assert_int_eq(math_max(math_min(++calls, 5), math_min(-3, math_max(0, 9))), 1);
    ck_assert(calls == 1 && math_min(0.5, 0.25) == 0.25);
    ck_assert(math_max((int64_t)-1, strlen("abc")) == 3 && math_max(UINT64_MAX, 1) == UINT64_MAX);
    ck_assert(math_mod(UINT64_MAX, 10) == 5 && math_mod(-((__int128)1 << 100), 1000) == 624);
    Ints numbers = parse_ints("2 -3 7");
    ck_assert(math_sum(&numbers) == 6 && math_product(&numbers) == -42);
}

// As digits in base 10, which ascend if the choices are distinct and in dictionary order.
static int64_t spelled(const int *indices, int count, unsigned *used) {
    int64_t number = *used = 0;
    for (int i = 0; i < count; i++) {
        number = number * 10 + indices[i];
        *used |= 1U << indices[i];
    }
    return number;
}

START_TEST(choices_are_complete_and_in_order) {
    unsigned used;
    for (int n = 0, factorial = 1; n <= 6; factorial *= ++n) {
        int64_t count = 0, previous = -1;
        math_each_permutation(order, n) {
            int64_t number = spelled(order, n, &used);
            AOC_ASSERT(number > previous && used == (1U << n) - 1);
            previous = number;
            count++;
        }
        ck_assert_int_eq(count, factorial);

        BitSet subsets = {0};
        for (int k = 0; k <= n + 1; k++) {
            count = 0, previous = -1;
            math_each_combination(chosen, n, k) {
                int64_t number = spelled(chosen, k, &used);
                AOC_ASSERT(number > previous && used < 1U << n && bitset_add(&subsets, used));
                previous = number;
                count++;
            }
            ck_assert_int_eq(count, math_choose(n, k));
        }
        ck_assert_int_eq(bitset_count(&subsets), 1 << n);
    }
}

START_TEST(a_temporary_has_a_sum_and_a_product) {
    ck_assert_int_eq(math_sum(parse_ints("2 -3 7")), 6);
    ck_assert_int_eq(math_product((Ints){(int64_t[]){2, -3, 7}, 3}), -42);
}

START_TEST(the_least_and_the_greatest_of_many) {
    ck_assert(math_min(4, 2, 3) == 2 && math_max(1, 2.5, -3, 2U) == 2.5);
    ck_assert_int_eq(
        math_max(1, 2, 3, 4, 5, 6, 7, 8, 16, 9, 10, 11, 12, 13, 14, math_min(15, 20, 30)), 16);
}

START_TEST(an_array_has_a_sum) {
    const uint8_t bytes[] = {200, 100, 3};
    struct {
        int64_t rows[2][2];
    } table = {{{1, 2}, {INT64_MAX, 1}}};
    ck_assert(math_sum(bytes) == 303 && math_product(bytes) == 60000 &&
              math_sum(table.rows[0]) == 3);
    assert_misuse("overflow", (void)math_sum(table.rows[1]));
}

START_TEST(structs_are_equal_as_keys_are) {
    typedef struct {
        char kind;
        double weight;
    } Padded;
    Padded a, b;
    memset(&a, 0xFF, sizeof a);
    memset(&b, 0, sizeof b);
    a.kind = b.kind = 'x', a.weight = -0.0;
    ck_assert(math_eq(a, b) && math_eq(b, (Padded){'x', 0}) && !math_eq((Padded){'y', 0}, a));
    ck_assert(math_eq(str_trim(" a"), "a"));
}

START_TEST(values_swap) {
    Points v = point_parse_all("1,2 3,4");
    int i = 0;
    math_swap(&vec_at(&v, i++), &vec_last(&v));
    math_swap(&v.items[1].x, &i);
    math_swap(&v.items[0], &v.items[0]);
    ck_assert(i == 1 && point_eq(v.items[0], (Point){3, 4}) && point_eq(v.items[1], (Point){1, 2}));
}

TEST_SUITE("math", small_numbers_agree_with_counting, remainders_combine_as_a_scan_finds,
           large_numbers_are_exact, what_does_not_fit_names_the_line,
           min_and_max_nest_and_evaluate_once, choices_are_complete_and_in_order,
           a_temporary_has_a_sum_and_a_product, the_least_and_the_greatest_of_many,
           an_array_has_a_sum, structs_are_equal_as_keys_are, values_swap)
