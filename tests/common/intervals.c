#include "failures.h"

// The model is the 64 integers from `base` on, as bits. The outer bases are the ends of the type.
START_TEST(agrees_with_a_word_of_bits) {
    const int64_t bases[] = {INT64_MIN, -30, INT64_MAX - 63};
    for (uint64_t seed = 0; seed < 30; seed++) {
        Random random = {seed};
        Intervals set = {0};
        int64_t base = bases[seed % 3];
        uint64_t model = 0;
        for (int step = 0; step < 200; step++) {
            int64_t first = random_int(&random, 0, 63);
            int64_t last = random_int(&random, math_max(first - 2, 0), math_min(first + 12, 63));
            bool add = random_bits(&random) % 2;
            (add ? intervals_add : intervals_remove)(&set, (Interval){base + first, base + last});
            for (int64_t i = first; i <= last; i++)
                model = (model & ~(1ULL << i)) | (uint64_t)add << i;

            for (int i = 0; i < 64; i++)
                AOC_ASSERT(intervals_has(&set, base + i) == (model >> i & 1));
            AOC_ASSERT(intervals_count(&set) == __builtin_popcountll(model));
            AOC_ASSERT(set.len == __builtin_popcountll(model & ~(model << 1)));
        }
    }
}

START_TEST(a_count_that_does_not_fit_fails) {
    Intervals set = {0};
    intervals_add(&set, (Interval){1, INT64_MAX});
    ck_assert_int_eq(intervals_count(&set), INT64_MAX);
    intervals_add(&set, (Interval){-5, -5});
    assert_misuse("overflow", intervals_count(&set));
}

TEST_SUITE("intervals", agrees_with_a_word_of_bits, a_count_that_does_not_fit_fails)
