// How macros convert their arguments.
#include <aoc/internal/argument.h>

#include "failures.h"

#define narrow(Type, ...)                \
    ({                                   \
        aoc_evaluate(held, __VA_ARGS__); \
        aoc_convert(held, *(Type *)0);   \
        held;                            \
    })

START_TEST(a_number_that_changes_draws_a_warning) {
    assert_warns("4294967297 does not fit", AOC_ASSERT(narrow(int, 4294967297) == 1));
    assert_warns("becomes 4294967295", (void)narrow(uint32_t, -1));
    assert_warns("18446744073709551615 does", (void)narrow(int64_t, UINT64_MAX));
    assert_warns("340282366920938463463374607431768211455", (void)narrow(int, ~(__uint128_t)0));
    __int128 least = -((__int128)1 << 100);
    assert_warns("-1267650600228229401496703205376", (void)narrow(int64_t, least));
    assert_warns("28.999999999999996 does", (void)narrow(int, 0.29 * 100));
    assert_warns("becomes 16777216", (void)narrow(float, 16777217));
}

START_TEST(a_number_that_fits_draws_none) {
    struct {
        int small : 3;
    } packed = {-4};
    assert_no_warning(AOC_ASSERT(narrow(int, (int64_t)INT_MIN) == INT_MIN));
    assert_no_warning(AOC_ASSERT(narrow(int8_t, packed.small) == -4));
    assert_no_warning(AOC_ASSERT(narrow(int, -3.0) == -3));
    assert_no_warning(AOC_ASSERT(narrow(bool, 4)));
    assert_no_warning(AOC_ASSERT(narrow(uint8_t, "é"[0]) == 0xC3));
    assert_no_warning((void)narrow(float, 0.1));
}

START_TEST(other_values_convert_as_in_an_assignment) {
    ck_assert_int_eq(narrow(Point, (Point){1, 2}).y, 2);
    ck_assert_ptr_null(narrow(Point *, 0));
    assert_text(narrow(Str, "abc"), "abc");
}

TEST_SUITE("argument", a_number_that_changes_draws_a_warning, a_number_that_fits_draws_none,
           other_values_convert_as_in_an_assignment)
