// The use cases of bench/ and show/, without a command line or a compiler.
#include "bench/measure.h"
#include "bench/outputs.h"
#include "fake_day.h"
#include "show/show.h"

static Build day_that_takes(const char *variant, int64_t ns, const char *answer) {
    return fake_build(variant, PREPARED, answered(1, answer),
                      {REPORT_SAMPLES, 1, .numbers = {ns, ns, 100}},
                      {REPORT_SAMPLES, STEP_TOTAL, .numbers = {ns, ns, 100}});
}

START_TEST(only_variants_that_agree_are_compared) {
    Build builds[] = {day_that_takes("default", 1000, "31"), day_that_takes("slow", 4000, "31"),
                      day_that_takes("other", 500, "29")};
    Case input_case = scratch_case("test", "");
    SolveOptions options = solve_options_default(&scratch);
    options.parts = 1;
    Results results = measure(&scratch, (Builds){builds, 3}, &input_case, &options, 0.001);
    ck_assert_int_eq(results.items[1].total.ns, 4000);
    ck_assert_double_eq(results.items[1].against_first.ratio, 4);
    ck_assert_double_eq(results.items[2].against_first.ratio, 0);
    vec_each(result, &results) {
        ck_assert_int_eq(result->parts[0].status, STATUS_OK);
        ck_assert_int_eq(result->parts[0].expected.trust, TRUST_NONE);
    }
}

static bool may_draw_over(const char *name, const char *content) {
    BenchOutputs outputs = {.svg = scratch_write(name, str_of(content))};
    return bench_outputs_check(&scratch, &outputs, &(Error){0});
}

START_TEST(a_chart_replaces_nothing_but_a_chart) {
    ck_assert(!may_draw_over("days/d.c", "int x;\n") && !may_draw_over("notes", "mine\n"));
    ck_assert(may_draw_over("year.SVG", "old") && may_draw_over("chart", "<svg width"));
    ck_assert(may_draw_over("empty", ""));
}

START_TEST(a_film_has_the_frames_that_the_day_sent) {
    Case input_case = scratch_case("test", "");
    ShowOptions options = {solve_options_default(&scratch), FILM_FRAMES};
    Report frame = {REPORT_FRAME, 1, .numbers = {2, 1}, .texts = {str_of("#.")}};
    Build build = fake_build("default", {REPORT_HELLO, .flags = DAY_SHOWS}, PREPARED, frame, frame,
                             {REPORT_DONE, 1});
    Film film;
    Error error;
    ck_assert(show_record(&scratch, &build, &input_case, &options, &film, &error));
    ck_assert_int_eq(film.count, 2);

    build = fake_build("default", PREPARED);
    ck_assert(!show_record(&scratch, &build, &input_case, &options, &film, &error));
    ck_assert_int_eq(error.status, EXIT_USAGE);
}

TEST_SUITE("measure", only_variants_that_agree_are_compared, a_chart_replaces_nothing_but_a_chart,
           a_film_has_the_frames_that_the_day_sent)
