#include <unistd.h>

#include "base/units.h"
#include "bench/load.h"
#include "bench/statistics.h"
#include "support/support.h"

static Timing timing_of_medians(int count, int64_t (*draw)(Random *), Random *random) {
    TimingRounds rounds = {0};
    for (int i = 0; i < count; i++) vec_push(&rounds, (TimingRound){draw(random), 5, 2});
    return timing_of_rounds(rounds);
}

// 1, 2, 3 and so on.
static int64_t next_number(Random *random) { return (int64_t)++random->state; }

// Skewed, as times are. The median is 12,500.
static int64_t noisy_time(Random *random) {
    double luck = random_real(random);
    return (int64_t)(10000 + 10000 * luck * luck);
}

START_TEST(interval_is_that_of_the_sign_test) {
    const struct {
        int count, low, high;
    } tables[] = {{5, 0, 0}, {6, 1, 6}, {9, 2, 8}, {12, 3, 10}, {20, 6, 15}};
    for (int i = 0; i < AOC_COUNT(tables); i++) {
        Timing time = timing_of_medians(tables[i].count, next_number, &(Random){0});
        ck_assert_int_eq(time.ns, (tables[i].count + 1) / 2);
        ck_assert_int_eq(time.low_ns, tables[i].low);
        ck_assert_int_eq(time.high_ns, tables[i].high);
        ck_assert_int_eq(time.samples, 2 * tables[i].count);
    }
}

START_TEST(interval_holds_the_median_and_equals_seldom_differ) {
    Random random = {1};
    int held = 0, differed = 0;
    for (int trial = 0; trial < 2000; trial++) {
        Timing time = timing_of_medians(20, noisy_time, &random);
        held += time.low_ns <= 12500 && 12500 <= time.high_ns;
        differed += timing_compare(time, timing_of_medians(20, noisy_time, &random), 0).significant;
    }
    ck_assert_int_ge(held, 1900);
    ck_assert_int_le(held, 1950); // it is no wider than it must be: 95.9% for 20 rounds
    ck_assert_int_le(differed, 20);
}

START_TEST(a_difference_must_exceed_the_intervals_the_least_and_the_clock) {
    Timing base = {1000, .low_ns = 990, .high_ns = 1010};
    Timing slower = {1100, .low_ns = 1090, .high_ns = 1110}, vague = {1100, .low_ns = 1000};
    ck_assert(timing_compare(slower, base, 0.05).significant);
    ck_assert(timing_compare(base, slower, 0.05).significant);
    ck_assert_double_eq_tol(timing_compare(slower, base, 0).ratio, 1.1, 1e-9);
    ck_assert(!timing_compare(slower, base, 0.11).significant);
    ck_assert(!timing_compare(vague, base, 0).significant);
    ck_assert(!timing_compare((Timing){20}, (Timing){2}, 0).significant);
    ck_assert(!timing_compare((Timing){1150000}, (Timing){1000000}, 0).significant);
    ck_assert(timing_compare((Timing){1300000}, (Timing){1000000}, 0).significant);
}

START_TEST(load_on_either_side_explains_much_but_not_everything) {
    Timing quiet = {1000, .low_ns = 990, .high_ns = 1010};
    Timing loaded = {5000, .low_ns = 4900, .high_ns = 5100, .load = 3};
    ck_assert(!timing_compare(loaded, quiet, 0).significant);
    ck_assert(!timing_compare(quiet, loaded, 0).significant);
    ck_assert(timing_compare(quiet, loaded, 0).disturbed);
    loaded.load = 2;
    ck_assert(timing_compare(loaded, quiet, 0).significant);
    ck_assert(!timing_compare((Timing){80000, .load = 2}, quiet, 0).significant);
    ck_assert(timing_compare((Timing){1700000000, .load = 3}, (Timing){70000000}, 0).significant);
    ck_assert(!timing_compare((Timing){1700000000, .load = 3}, (Timing){4e8}, 0).significant);
}

START_TEST(a_busy_machine_counts_even_if_no_round_had_to_wait) {
    int64_t second = 1000000000, all = second * sysconf(_SC_NPROCESSORS_ONLN);
    ck_assert(load_factor((Load){20, 0, 0, second, all / 10}) == 0);
    ck_assert(load_factor((Load){20, 0, 0, second, all / 2}) == 1);
    ck_assert(load_factor((Load){20, 6, 3, second, all / 2}) == 3);
}

START_TEST(a_written_time_reads_back) {
    Random random = {2};
    for (int round = 0; round < 2000; round++) {
        int64_t ns = 1 + (int64_t)(random_bits(&random) >> random_int(&random, 20, 63)), read;
        ck_assert(units_parse_time(str_of(units_time(ns)), &read));
        ck_assert_double_eq_tol((double)read / (double)ns, 1, 0.0051);
    }
}

TEST_SUITE("timing", a_busy_machine_counts_even_if_no_round_had_to_wait,
           interval_is_that_of_the_sign_test, interval_holds_the_median_and_equals_seldom_differ,
           a_difference_must_exceed_the_intervals_the_least_and_the_clock,
           load_on_either_side_explains_much_but_not_everything, a_written_time_reads_back)
