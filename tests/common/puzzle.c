#include "support/support.h"

static Answer describe_params(Puzzle *puzzle) {
    long long row = puzzle_param_int(puzzle, "row", 7);
    double time = puzzle_param_real(puzzle, "time", 0.5);
    const char *name = puzzle_param_text(puzzle, "name", "none");
    puzzle_params_done(puzzle);
    return answer_text("%lld %g %s", row, time, name);
}

static Solution with(const char *params) {
    return day_solve(&(AocDay){.part1 = describe_params}, 1, "", params);
}

START_TEST(parameters_have_defaults) {
    assert_text(with(NULL).text, "7 0.5 none");
    assert_text(with("row=1 name=a=b time=2 row=-3").text, "-3 2 a=b");
}

START_TEST(wrong_parameters_are_rejected) {
    assert_contains(with("row=1.5").error, "row must be a 64-bit integer");
    assert_contains(with("time=nan").error, "time must be a number");
    assert_contains(with("rwo=1").error, "unknown parameter 'rwo'");
}

START_TEST(answers_keep_all_64_bits) {
    assert_text(answer_string(answer_int(INT64_MIN)), "-9223372036854775808");
    assert_text(answer_string(answer_uint(UINT64_MAX)), "18446744073709551615");
}

START_TEST(pictures_have_one_spelling) {
    assert_text(answer_string(answer_picture(str_of("█ x\n.o.\n"))), "#.#\n.#.");
}

TEST_SUITE("puzzle", parameters_have_defaults, wrong_parameters_are_rejected,
           answers_keep_all_64_bits, pictures_have_one_spelling)
