// The use cases of solve/, without a command line or a compiler.
#include "fake_day.h"
#include "solve/choose_case.h"
#include "solve/judge.h"
#include "solve/record.h"
#include "solve/run.h"
#include "solve/test.h"

static Result solved(Build build, Case input_case) {
    SolveOptions options = solve_options_default(&scratch);
    return solve(&scratch, &build, &input_case, &options);
}

static Build day_that_answers(const char *first, const char *second) {
    return fake_build("default", PREPARED, answered(1, first), answered(2, second));
}

START_TEST(a_status_follows_from_the_facts) {
    static const struct {
        Ending ending;
        Check check;
        Trust trust;
        const char *expected, *status;
    } rows[] = {
        {ENDING_ANSWERED, CHECK_NONE, TRUST_NONE, NULL, "ok"},
        {ENDING_ANSWERED, CHECK_NONE, TRUST_RECORDED, "31", "correct"},
        {ENDING_ANSWERED, CHECK_NONE, TRUST_RECORDED, "29", "wrong"},
        {ENDING_ANSWERED, CHECK_NONE, TRUST_COMPUTED, "29", "wrong"},
        {ENDING_ANSWERED, CHECK_NONE, TRUST_GUESSED, "29", "ok"},
        {ENDING_ANSWERED, CHECK_PASSED, TRUST_RECORDED, "29", "correct"},
        {ENDING_ANSWERED, CHECK_FAILED, TRUST_RECORDED, "31", "wrong"},
        {ENDING_APPROXIMATE, CHECK_NONE, TRUST_RECORDED, "29", "approximate"},
        {ENDING_TIMED_OUT, CHECK_NONE, TRUST_RECORDED, "31", "timeout"},
    };
    for (int i = 0; i < AOC_COUNT(rows); i++) {
        PartResult part = {1, .ending = rows[i].ending, .answer = str_of("31"),
                           .check = rows[i].check};
        judge_part(&part, (Expected){rows[i].trust, str_of(rows[i].expected)}, &(Case){0});
        assert_text(status_name(part.status), rows[i].status);
    }
}

START_TEST(a_part_has_the_warnings_of_its_build_of_prepare_and_its_own) {
    Build build = fake_build(
        "default",
        {REPORT_WARNING, STEP_PREPARE, .numbers = {3}, .texts = {str_of("early"), str_of("a.c")}},
        PREPARED, {REPORT_WARNING, 1, .numbers = {7}, .texts = {str_of("late"), str_of("a.c")}},
        answered(1, "31"), answered(2, "29"));
    vec_push(&build.warnings, (Warning){"compiler", "/b.c", 9});
    Result result = solved(build, scratch_case("test", "part1 = 31\npart2 = 30\n"));
    ck_assert_int_eq(result.parts[0].status, STATUS_CORRECT);
    ck_assert_int_eq(result.parts[1].status, STATUS_WRONG);
    ck_assert_int_eq(result.parts[0].warnings.len, 3);
    ck_assert_int_eq(result.parts[1].warnings.len, 2);
    ck_assert_int_eq(results_warnings((Results){&result, 1}).len, 3);
    assert_text(result.parts[0].warnings.items[1].file, path_join(scratch.root, "a.c"));
}

START_TEST(only_an_error_about_a_parameter_points_at_the_ini) {
    Case moded = scratch_case("test", "[params]\nmode = 2\n");
    Report failure = {REPORT_FAILURE, STEP_PREPARE, .numbers = {AOC_REJECTED},
                      .texts = {str_of("unknown parameter mode in opcode 7")}};
    assert_text(solved(fake_build("default", failure), moded).parts[0].error.file, moded.path);
    failure.texts[2] = str_of("mode");
    Error error = solved(fake_build("default", failure), moded).parts[0].error;
    assert_text(error.file, moded.ini.path);
    ck_assert_int_eq(error.line, 2);
}

START_TEST(comparing_two_runs_leaves_the_case_alone) {
    Build build = day_that_answers("31", "29");
    Result result = solved(build, scratch_case("test", ""));
    SolveOptions options = solve_options_default(&scratch);
    for (int i = 0; i < 2; i++) {
        PartResult part = solve_compare(&scratch, &build, &result.input_case, &options,
                                        result.parts[i], str_of("31"));
        ck_assert_int_eq(part.status, i == 0 ? STATUS_CORRECT : STATUS_WRONG);
        ck_assert_int_eq(result.input_case.expected[i].trust, TRUST_NONE);
    }
}

START_TEST(recording_replaces_only_the_parts_that_are_asked_for) {
    Result result =
        solved(day_that_answers("31", "29"), scratch_case("test", "part1 = 1\npart2 = 2\n"));
    ck_assert(record_replaces(&result.parts[0]) && record_replaces(&result.parts[1]));
    ck_assert(record_answers(&result, 2, &(Error){0}));
    ck_assert_int_eq(result.parts[0].status, STATUS_WRONG);
    ck_assert_int_eq(result.parts[1].status, STATUS_CORRECT);
    Str ini;
    ck_assert(file_read(result.input_case.ini.path, &ini, &(Error){0}));
    assert_text(ini, "part1 = 1\npart2 = 29\n");
}

START_TEST(a_recorded_answer_that_the_site_rejected_is_not_expected) {
    const char *section = case_section_for(scratch_case(OWN_CASE, "").hash);
    Case own = scratch_case(OWN_CASE, text_format("part1 = 40\n[%s]\ntoo_high1 = 40\n", section));
    ck_assert_int_eq(solved(day_that_answers("31", "29"), own).parts[0].status, STATUS_OK);
    PartResult rejected = solved(day_that_answers("40", "29"), own).parts[0];
    ck_assert_int_eq(rejected.status, STATUS_WRONG);
    assert_contains(part_remark(&rejected), "too high");
}

START_TEST(a_case_is_chosen_by_name_or_by_its_file) {
    Module module = day_that_answers("31", "29").module;
    const char *path = scratch_case("test-a", "part1 = 5\n").path;
    CaseChoice choices[] = {{.name = "test-a"}, {.file = path}};
    Case chosen;
    Error error;
    for (int i = 0; i < AOC_COUNT(choices); i++) {
        ck_assert(choose_case(&scratch, &module, choices[i], &chosen, &error));
        assert_text(chosen.expected[0].text, "5");
    }
    ck_assert(!choose_case(&scratch, &module, (CaseChoice){.name = "test-b"}, &chosen, &error));
    assert_contains(error.message, "did you mean 'test-a'?");
}

START_TEST(a_day_without_an_input_is_not_built) {
    Module module = day_that_answers("31", "29").module;
    RunOptions options = {solve_options_default(&scratch), {.offline = true}};
    Run run;
    ck_assert(run_days(&scratch, (Modules){&module, 1}, &options, &run, &(Error){0}));
    ck_assert(!run.builds.items[0].program && !run.builds.items[0].log);
    ck_assert_int_eq(run.results.items[0].parts[1].status, STATUS_ERROR);
    ck_assert_int_eq(results_exit_status(run.results), EXIT_SITE);
}

START_TEST(examples_are_run_for_the_parts_that_have_answers) {
    Build build = day_that_answers("31", "29");
    scratch_case("example", "part1 = 31\n");
    scratch_case("example2", "part2 = 7\n[guessed]\npart2 = 7\n");
    scratch_case("test", "part1 = 31\npart2 = 7\n");
    scratch_case(OWN_CASE, "part1 = 7\n");
    SolveOptions options = solve_options_default(&scratch);
    Results results = {0};
    Cases examples = test_examples_of(&scratch, &build.module);
    vec_each(example, &examples)
        vec_push(&results, test_example(&scratch, &build, example, options));
    Tally tally = test_tally(results);
    ck_assert(tally.passed == 2 && tally.failed == 1 && tally.missed_guesses == 1 &&
              !tally.skipped);
}

TEST_SUITE("solve", a_status_follows_from_the_facts,
           a_part_has_the_warnings_of_its_build_of_prepare_and_its_own,
           only_an_error_about_a_parameter_points_at_the_ini,
           comparing_two_runs_leaves_the_case_alone,
           recording_replaces_only_the_parts_that_are_asked_for,
           a_recorded_answer_that_the_site_rejected_is_not_expected,
           a_case_is_chosen_by_name_or_by_its_file, a_day_without_an_input_is_not_built,
           examples_are_run_for_the_parts_that_have_answers)
