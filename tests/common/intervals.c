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

// With hundreds of ranges, a change near the front moves the start of the items.
START_TEST(long_lists_change_at_both_ends_in_the_same_memory) {
    Intervals set = {0};
    size_t used = 0;
    for (int round = 0; round < 40; round++) {
        if (round == 20) used = arena_mark().used;
        Random random = {(uint64_t)round % 2};
        bool model[2000] = {0};
        intervals_clear(&set);
        for (int step = 0; step < 1500; step++) {
            int64_t in_order = round % 2 ? 2 * step : 1998 - 2 * step;
            int64_t first = step < 1000 ? in_order : random_int(&random, 0, 1990);
            int64_t last = first + (step < 1000 ? 0 : random_int(&random, 0, 4));
            bool add = step < 1000 || step % 2;
            (add ? intervals_add : intervals_remove)(&set, (Interval){first, last});
            memset(model + first, add, (size_t)(last - first + 1));
        }
        for (int i = 0; i < 2000; i++) AOC_ASSERT(intervals_has(&set, i) == model[i]);
        for (int i = 1; i < set.len; i++)
            AOC_ASSERT(set.items[i - 1].last + 1 < set.items[i].first);
    }
    ck_assert_uint_eq(arena_mark().used, used);
}

START_TEST(adding_in_descending_order_leaves_the_ranges_in_place) {
    Intervals set = {0};
    int moves = 0;
    for (int i = 0; i < 20000; i++) {
        const Interval *last = set.len ? &vec_last(&set) : NULL;
        intervals_add(&set, (Interval){-2 * i, -2 * i});
        moves += last != &vec_last(&set);
    }
    ck_assert_int_lt(moves, 100);
}

TEST_SUITE("intervals", long_lists_change_at_both_ends_in_the_same_memory,
           adding_in_descending_order_leaves_the_ranges_in_place, agrees_with_a_word_of_bits,
           a_count_that_does_not_fit_fails)
