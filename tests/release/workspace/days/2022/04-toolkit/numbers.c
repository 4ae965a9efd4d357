#include "tour.h"

static void square(ParallelTask *task) {
    int64_t *numbers = task->context;
    numbers[task->index] *= numbers[task->index];
    AOC_ASSERT(task->thread >= 0);
}

void tour_numbers(void) {
    SEE(math_min(3, -4), math_max(2U, 7), math_max(0.5, 2) * 10, math_sign(-9), math_abs(-9));
    SEE(math_add(INT_MAX, 1), math_mul(INT_MAX, 4), math_mod(-7, 3), math_div(-7, 3));
    SEE(math_mod(UINT64_MAX, 10), math_gcd(12, -18), math_lcm(4, 6), math_choose(40, 20));
    SEE(math_mod_mul(INT64_MAX, 3, 1000), math_mod_pow(2, 100, 1001), math_mod_inverse(3, 7));
    Ints numbers = {(int64_t[]){2, 3, 4}, 3, 3};
    SEE(math_sum(&numbers), math_product(&numbers));
    Congruence known = {2, 3};
    SEE(math_crt(&known, 3, 5));
    SEE(known.remainder, known.modulus);
    math_each_permutation(order, 3) SEE(order[0], order[1], order[2]);
    math_each_combination(chosen, 3, 2) SEE(chosen[0], chosen[1]);

    Random random = {2022};
    SEE(random_bits(&random) >> 1, random_bits(&(Random){1}) >> 1);
    SEE(random_real(&random) * 1e6);
    SEE(random_int(&random, -50, 50));
    SEE(random_char(&random, "abcdef"));
    random_shuffle(&random, &numbers);
    SEE(numbers.items[0], numbers.items[1], random.state >> 1);

    parallel_for(3, square, numbers.items);
    parallel_for_on(2, 3, square, numbers.items);
    square(&(ParallelTask){numbers.items, 0, 0});
    int64_t before = clock_ns();
    SEE(math_sum(&numbers), parallel_threads() > 0, clock_ns() >= before);
    Md5 hash = md5_of((Str){"abcd", 3}), own = {"00"};
    SEE_TEXT(hash.hex);
    SEE(str_starts(md5_of("abc").hex, "900"), own.hex[1], sizeof own.hex);
}
