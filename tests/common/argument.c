// How macros convert their arguments.
#include <aoc/argument.h>

#include "failures.h"

START_TEST(a_number_that_changes_draws_a_warning) {
    assert_warns("4294967297 does not fit", AOC_ASSERT(aoc_narrow(int, 4294967297) == 1));
    assert_warns("becomes 4294967295", (void)aoc_narrow(uint32_t, -1));
    assert_warns("18446744073709551615 does", (void)aoc_narrow(int64_t, UINT64_MAX));
    assert_warns("340282366920938463463374607431768211455", (void)aoc_narrow(int, ~(__uint128_t)0));
    __int128 least = -((__int128)1 << 100);
    assert_warns("-1267650600228229401496703205376", (void)aoc_narrow(int64_t, least));
    assert_warns("28.999999999999996 does", (void)aoc_narrow(int, 0.29 * 100));
    assert_warns("becomes 16777216", (void)aoc_narrow(float, 16777217));
}

START_TEST(a_number_that_fits_draws_none) {
    struct {
        int small : 3;
    } packed = {-4};
    assert_no_warning(AOC_ASSERT(aoc_narrow(int, (int64_t)INT_MIN) == INT_MIN));
    assert_no_warning(AOC_ASSERT(aoc_narrow(int8_t, packed.small) == -4));
    assert_no_warning(AOC_ASSERT(aoc_narrow(int, -3.0) == -3));
    assert_no_warning(AOC_ASSERT(aoc_narrow(bool, 4)));
    assert_no_warning(AOC_ASSERT(aoc_narrow(uint8_t, "é"[0]) == 0xC3));
    assert_no_warning((void)aoc_narrow(float, 0.1));
}

START_TEST(other_values_convert_as_in_an_assignment) {
    ck_assert_int_eq(aoc_narrow(Point, (Point){1, 2}).y, 2);
    ck_assert_ptr_null(aoc_narrow(Point *, 0));
    assert_text(aoc_narrow(Str, "abc"), "abc");
}

TEST_SUITE("argument", a_number_that_changes_draws_a_warning, a_number_that_fits_draws_none,
           other_values_convert_as_in_an_assignment)
