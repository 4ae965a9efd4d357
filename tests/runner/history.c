#include "workspace/history.h"

#include "support/support.h"
#include "workspace/answers.h"
#include "workspace/events.h"

static Case case_with(Str ini) {
    Case own = {.name = OWN_CASE, .hash = "f00d"};
    ck_assert(ini_parse("input.ini", ini, &own.ini, &(Error){0}));
    answers_load(&own);
    return own;
}

// As the next process sees it.
static Case read_again(const Case *own) { return case_with(ini_text(&own->ini)); }

static const char *objection_to(const Case *own, int part, const char *answer) {
    return history_why_wrong(own, part, str_of(answer));
}

START_TEST(a_rejection_is_for_one_part_of_one_input) {
    Case own = case_with(str_of("[input f00d]\nwrong1 = ABC\n[input beef]\nwrong1 = XYZ\n"));
    assert_contains(objection_to(&own, 1, "ABC"), "it is wrong");
    ck_assert(!objection_to(&own, 2, "ABC") && !objection_to(&own, 1, "XYZ"));
    ck_assert(!objection_to(&own, 1, "abc") && !objection_to(&own, 1, "AB"));
    own.hash = NULL;
    ck_assert(!objection_to(&own, 1, "ABC"));
}

START_TEST(bounds_are_of_any_length_and_the_tightest_is_named) {
    Case own = case_with(str_of("[input f00d]\ntoo_low1 =\n    -30\n    -4\n    -5\n"
                                "too_high1 = 100000000000000000000\n"));
    assert_contains(objection_to(&own, 1, "-31"), "even -4 is too low");
    assert_contains(objection_to(&own, 1, "0100000000000000000000"), "too high");
    static const char *const OPEN[] = {"-3", "-0", "99999999999999999999", "1e30", "-", "-9,9"};
    for (int i = 0; i < AOC_COUNT(OPEN); i++) ck_assert(!objection_to(&own, 1, OPEN[i]));
}

START_TEST(the_right_answer_is_never_ruled_out) {
    Random random = {9};
    for (int round = 0; round < 100; round++) {
        int right = (int)random_int(&random, -120, 120), low = INT32_MIN, high = INT32_MAX;
        Case own = case_with(str_of(""));
        for (int turn = 0; turn < 20; turn++) {
            int guess = (int)random_int(&random, -120, 120);
            Str text = str_format("%d", guess);
            bool is_open = low < guess && guess < high;
            ck_assert_int_eq(!history_why_wrong(&own, 2, text), is_open);
            if (!is_open || guess == right) continue;
            history_add_rejected(&own, 2, guess > right ? REJECTED_TOO_HIGH : REJECTED_TOO_LOW,
                                 text);
            *(guess > right ? &high : &low) = guess;
            own = read_again(&own);
        }
    }
}

START_TEST(any_wrong_answer_is_remembered_exactly) {
    Random random = {10};
    for (int round = 0; round < 300; round++) {
        Case own = case_with(str_of(""));
        char answers[4][6] = {0};
        for (int i = 0; i < 4; i++) {
            for (int64_t at = random_int(&random, 1, 5); at--;)
                answers[i][at] = random_char(&random, "a#;=[]\"\\|,");
            bool is_repeat = false;
            for (int j = 0; j < i; j++) is_repeat |= str_eq(answers[i], answers[j]);
            ck_assert_int_eq(objection_to(&own, 1, answers[i]) != NULL, is_repeat);
            history_add_rejected(&own, 1, REJECTED_WRONG, str_of(answers[i]));
            own = read_again(&own);
        }
        for (int i = 0; i < 4; i++) assert_contains(objection_to(&own, 1, answers[i]), "wrong");
    }
}

START_TEST(a_lock_out_ends_and_an_absurd_one_is_ignored) {
    Case own = case_with(str_of(""));
    history_set_lock_out(&own, LONGEST_WAIT_S);
    ck_assert_int_gt(history_lock_out_s(&own), LONGEST_WAIT_S - 60);
    history_set_lock_out(&own, LONGEST_WAIT_S + 60);
    ck_assert_int_eq(history_lock_out_s(&own), 0);
    own = case_with(str_format("[input f00d]\nwait_until = %lld\n", (long long)events_now()));
    ck_assert_int_eq(history_lock_out_s(&own), 0);
}

TEST_SUITE("history", a_rejection_is_for_one_part_of_one_input,
           bounds_are_of_any_length_and_the_tightest_is_named, the_right_answer_is_never_ruled_out,
           any_wrong_answer_is_remembered_exactly, a_lock_out_ends_and_an_absurd_one_is_ignored)
