// The rules for whether an answer may be sent. Nothing here reads a file or connects to anything.

#include "submit/submission.h"

#include "base/text.h"
#include "model/whole_number.h"
#include "support/support.h"
#include "workspace/answers.h"

#define SOLVED "accepted1 = 31\n"

// A submission for a day of 2022, about whose input the site has said `history`.
static Submission start(int day, const char *history, SubmitOptions options) {
    Case own = {.name = OWN_CASE, .hash = "f00d"};
    ck_assert(
        ini_parse("input.ini", str_format("[input f00d]\n%s", history), &own.ini, &(Error){0}));
    answers_load(&own);
    return submission_start(&(Workspace){0}, (PuzzleId){2022, day}, &own, options);
}

// "PART=ANSWER" as it would be sent, or the refusal.
static const char *outcome_of(Submission submission, const char *typed) {
    Error error;
    if (!submission_take_typed(&submission, str_of(typed), &error)) return error.message;
    return text_format("%d=%.*s", submission.part, STR_ARG(submission.answer));
}

static const char *typed(const char *history, const char *answer) {
    return outcome_of(start(1, history, (SubmitOptions){0}), answer);
}

static const char *forced(const char *history, const char *answer) {
    return outcome_of(start(1, history, (SubmitOptions){.force = true}), answer);
}

START_TEST(the_part_is_the_first_unsolved_one_unless_it_is_named) {
    assert_text(typed("", "5"), "1=5");
    assert_text(typed(SOLVED, "5"), "2=5");
    assert_text(outcome_of(start(1, "", (SubmitOptions){.part = 2}), "5"), "2=5");
    assert_contains(outcome_of(start(1, SOLVED, (SubmitOptions){1}), "5"), "already, with 31");
    assert_contains(forced(SOLVED "accepted2 = 7\n", "5"), "solved already, with 7");
}

START_TEST(force_overrides_a_doubt_but_not_what_the_site_has_said) {
    assert_contains(typed(SOLVED, "31"), "is the answer to part 1");
    assert_contains(typed(SOLVED, "31.0"), "is the answer to part 1");
    assert_text(forced(SOLVED, "31"), "2=31");
    assert_text(forced("", "1.5"), "1=1.5");
    assert_contains(forced("too_high1 = 90\n", "+91"), "even 90 is too high");
    assert_contains(forced("wrong1 = 90\n", "90.00"), "it is wrong");
    assert_contains(forced("", ""), "empty");
}

START_TEST(a_number_that_was_rejected_for_its_notation_can_be_sent_plainly) {
    assert_text(typed("wrong1 = 90.0\n", "90.0"), "1=90");
}

START_TEST(the_final_day_has_a_last_star_and_no_second_answer) {
    Submission last = start(25, SOLVED, (SubmitOptions){0});
    ck_assert(!submission_needs_answer(&last) && submission_check(&last, &(Error){0}));
    assert_text(last.answer, "0");
    assert_contains(outcome_of(last, "7"), "no second answer");
    assert_contains(outcome_of(start(25, SOLVED "last_star = won\n", last.options), "0"), "solved");
    Submission first = start(25, "", last.options);
    ck_assert(submission_needs_answer(&first));
}

START_TEST(a_whole_number_is_sent_as_its_digits) {
    static const char *const PAIRS[][2] = {
        {"12.", "12"},
        {"-12.000000", "-12"},
        {"+12", "12"},
        {"1.2e1", "12"},
        {"1.20E+01", "12"},
        {"1200e-2", "12"},
        {"012.0", "12"},
        {"-0.000", "0"},
        {"0.0e+00", "0"},
        {"-0", "0"},
        {".0", "0"},
        {"9007199254740991.0", "9007199254740991"},
        {"+99999999999999999999", "99999999999999999999"},
    };
    for (int i = 0; i < AOC_COUNT(PAIRS); i++) {
        WholeNumber number = whole_number_read(str_of(PAIRS[i][0]));
        ck_assert(!number.fault);
        assert_text(number.text, PAIRS[i][1]);
    }
}

START_TEST(any_other_answer_is_sent_as_it_is) {
    static const char *const OTHERS[] = {"007",   "-5",   "18e47012", "123456e1", "1,000",
                                         "1.2.3", "2=-1", "e5",       "1e",       ".",
                                         "+",     "+-1",  "info",     "1 .0"};
    for (int i = 0; i < AOC_COUNT(OTHERS); i++)
        assert_text(typed("", OTHERS[i]), text_format("1=%s", OTHERS[i]));
}

START_TEST(an_inexact_number_is_refused) {
    assert_contains(typed("", "11.999999"), "not a whole number");
    assert_contains(typed("", "1e-9999"), "not a whole number");
    assert_contains(typed("", "1.23457e+06"), "digits are missing");
    assert_contains(typed("", "5e9"), "digits are missing");
    assert_contains(typed("", "-9007199254740992.000000"), "not exact");
    assert_contains(typed("", "-INF"), "not a finite number");
}

START_TEST(no_format_of_printf_leads_to_another_number) {
    Random random = {17};
    int sent = 0, refused = 0;
    for (int round = 0; round < 2000; round++) {
        int64_t size = (int64_t)1 << random_int(&random, 0, 61);
        int64_t value = random_int(&random, -size, size);
        int digits = (int)random_int(&random, 1, 18);
        double real = (double)value;
        Str forms[] = {str_format("%+.*f", digits, real), str_format("%.*e", digits, real),
                       str_format("%#.*g", digits, real)};
        for (int i = 0; i < AOC_COUNT(forms); i++) {
            WholeNumber number = whole_number_read(forms[i]);
            *(number.fault ? &refused : &sent) += 1;
            if (!number.fault) assert_text(number.text, text_format("%lld", (long long)value));
        }
    }
    ck_assert(sent > 1000 && refused > 1000);
}

TEST_SUITE("submission", the_part_is_the_first_unsolved_one_unless_it_is_named,
           force_overrides_a_doubt_but_not_what_the_site_has_said,
           a_number_that_was_rejected_for_its_notation_can_be_sent_plainly,
           the_final_day_has_a_last_star_and_no_second_answer, a_whole_number_is_sent_as_its_digits,
           any_other_answer_is_sent_as_it_is, an_inexact_number_is_refused,
           no_format_of_printf_leads_to_another_number)
