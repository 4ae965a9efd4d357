#include "bench/bench.h"

#include "base/say.h"
#include "bench/outputs.h"
#include "bench/tables.h"
#include "cli/commands.h"
#include "cli/solving.h"
#include "cli/stop.h"
#include "report/json.h"
#include "report/remarks.h"
#include "report/results.h"

static void check_options(const Args *args) {
    OptionId not_with_scale[] = {OPT_INPUT,          OPT_CASE,   OPT_SAVE,   OPT_BASELINE,
                                 OPT_MAX_REGRESSION, OPT_README, OPT_AGAINST};
    for (int i = 0; i < AOC_COUNT(not_with_scale); i++)
        args_exclude(args, OPT_SCALE, not_with_scale[i]);
    args_exclude(args, OPT_INPUT, OPT_CASE);
    args_exclude(args, OPT_AGAINST, OPT_BASELINE);
    args_exclude(args, OPT_README, OPT_PART); // a row would not say so
    args_exclude(args, OPT_README, OPT_PARAM);
}

static BenchOptions options_of(const Context *context, Puzzles puzzles) {
    const Args *args = context->args;
    bool scale = args_has(args, OPT_SCALE);
    BenchOptions options = {solving_options(context),
                            .seconds = args_real(args, OPT_TIME, 0.001, 1e6, scale ? 0.25 : 1)};
    options.solve.build = BUILD_FAST;
    if (scale || args_has(args, OPT_ALL))
        options.solve = solve_options_bounded(&context->workspace, options.solve);
    if (scale)
        options.inputs = BENCH_GROWING_INPUTS;
    else if (str_eq(args_text(args, OPT_CASE, NULL), "all"))
        options.inputs = BENCH_EVERY_CASE;
    else
        options.input = solving_case_choice(context, puzzles);
    return options;
}

static BenchOutputs outputs_of(const Args *args) {
    return (BenchOutputs){
        .baseline = args_text(args, OPT_BASELINE, NULL),
        .against = args_text(args, OPT_AGAINST, NULL),
        .save = args_has(args, OPT_SAVE),
        .limits_regression = args_has(args, OPT_MAX_REGRESSION),
        .max_regression = args_real(args, OPT_MAX_REGRESSION, 0, 1e6, 0),
        .readme = args_has(args, OPT_README),
        .timed_every_day =
            args_has(args, OPT_ALL) && !args_has(args, OPT_YEAR) && !args_has(args, OPT_VARIANT),
        .svg = args_text(args, OPT_SVG, NULL),
    };
}

// Under --all, days that are newer than the revision are only timed.
static const Revision *open_revision(const Context *context, const char *name, Puzzles puzzles) {
    Revision *revision = arena_new(Revision, 1);
    Error error = {0};
    if (!revision_open(&context->workspace, name, context->catalogue.year, revision, &error))
        stop(&error);
    bool has_any = false, all = args_has(context->args, OPT_ALL);
    vec_each(variants, &puzzles) {
        bool has = false;
        vec_each(module, variants) has |= revision_find(revision, module) != NULL;
        const Module *first = variants->items;
        if (!has && !all)
            error_fill(&error, EXIT_FAILED, NULL, 0, "the revision %s has no %s%s%s", name,
                       puzzle_id_text(first->id), first->first_variant ? " with the variant " : "",
                       first->first_variant ? first->variant : "");
        has_any |= has;
    }
    if (!has_any && all)
        error_fill(&error, EXIT_FAILED, NULL, 0, "the revision %s has none of these days", name);
    if (error.message) stop(&error);
    return revision;
}

static Results without_revisions(Results results) {
    Results today = {0};
    vec_each(result, &results) {
        if (!result->module.commit) vec_push(&today, *result);
    }
    return today;
}

static Results time_puzzles(const Context *context, Puzzles puzzles, const BenchOptions *options) {
    bool all = args_has(context->args, OPT_ALL);
    Results results = {0};
    vec_each(variants, &puzzles) {
        if (all) variants->len = 1; // a year's table has one row for a day
        Error error;
        if (!bench_puzzle(&context->workspace, *variants,
                          modules_of(&context->catalogue, variants->items->id), options, &results,
                          &error) &&
            !all)
            stop(&error);
    }
    if (results.len == 0) stop(&(Error){EXIT_FAILED, "there is no case to time"});
    return results;
}

static void print(const Args *args, BenchInputs inputs, Results results) {
    if (args_has(args, OPT_JSON))
        json_print_results(results);
    else if (inputs == BENCH_GROWING_INPUTS)
        bench_print_growth(results);
    else if (inputs == BENCH_EVERY_CASE || args_has(args, OPT_ALL))
        bench_print_overview(without_revisions(results));
    else
        bench_print_steps(results);
    bench_say_method(results);
    if (!args_has(args, OPT_JSON))
        remarks_say_warnings(results_warnings(without_revisions(results)));
    remarks_say_wrong(results);
    remarks_say(results, true);
}

static int bench(const Args *args) {
    check_options(args);
    Context context = select_context(args);
    const Workspace *workspace = &context.workspace;
    Puzzles puzzles = select_puzzle_variants(&context);
    BenchOptions options = options_of(&context, puzzles);
    BenchOutputs outputs = outputs_of(args);
    Error error;
    if (!bench_outputs_check(workspace, &outputs, &error)) stop(&error);
    if (outputs.against) options.against = open_revision(&context, outputs.against, puzzles);

    Results results = time_puzzles(&context, puzzles, &options);
    bool acceptable = bench_outputs_compare(workspace, &outputs, results, &error);
    print(args, options.inputs,
          args_has(args, OPT_JSON) ? results : results_shown(workspace, results));
    if (!acceptable) say_error(&error);
    if (!acceptable && outputs.save) say("The baseline was not replaced.");
    outputs.save &= acceptable;
    if (!bench_outputs_write(workspace, &outputs, without_revisions(results), &error)) stop(&error);
    return (int)(acceptable ? results_exit_status(results) : EXIT_FAILED);
}

const Command command_bench = {
    .name = "bench",
    .operands = "[PUZZLE...]",
    .most_operands = -1,
    .summary = "time a day and its variants",
    .description =
        "Samples each step, without reading the file or starting the process, and gives\n"
        "the median with its confidence interval, the minimum and the peak memory.\n"
        "Variants are sampled in alternation; --all times the default ones. Once\n"
        "results are saved, later runs show the change.",
    .options =
        (const Option[]){
            OPTION_ALL,
            OPTION_YEAR,
            OPTION_PART,
            OPTION_INPUT,
            {OPT_CASE, "NAME|all", "use that case of the puzzle, or each in turn"},
            {OPT_VARIANT, "NAME", "only that variant"},
            OPTION_PARAM,
            {OPT_TIME, "SECONDS", "how long to sample each variant (1)"},
            {OPT_SCALE, NULL, "use generated inputs of growing size"},
            {OPT_SAVE, NULL, "keep the results as the baseline"},
            {OPT_BASELINE, "FILE", "where the baseline is (benchmarks.json)"},
            {OPT_AGAINST, "REV", "compare with the day as it was in that git revision"},
            {OPT_MAX_REGRESSION, "PERCENT", "fail if a day got slower by more than this"},
            {OPT_README, NULL, "rewrite the marked table in README.md"},
            {OPT_SVG, "FILE", "draw a chart"},
            OPTION_TIMEOUT,
            OPTION_MEMORY,
            OPTION_OFFLINE,
            OPTION_JSON,
            {0},
        },
    .run = bench,
};
