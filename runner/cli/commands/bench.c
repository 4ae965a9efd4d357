#include "report/bench.h"

#include "base/say.h"
#include "cli/bench_outputs.h"
#include "cli/choose_case.h"
#include "cli/commands.h"
#include "cli/generated.h"
#include "cli/measure.h"
#include "cli/stop.h"
#include "report/json.h"
#include "report/remarks.h"
#include "workspace/input.h"

// --scale doubles the size from an eighth of a full input to eight times one, while runs are short.
enum { SCALE_REACH = 8, SCALE_LONGEST_NS = 1000000000 };

typedef struct {
    const Context *context;
    SolveOptions options;
    double seconds;
    Results results;
} Bench;

// A year's table has one row for a day.
static Modules variants_of(const Context *context, PuzzleId id) {
    Modules variants = select_variants(context, id);
    if (args_has(context->args, "all")) variants.len = 1;
    return variants;
}

static void bench_case(Bench *bench, Modules variants, const Case *subject,
                       const Error *unreadable) {
    if (unreadable) {
        vec_push(&bench->results, solve_unstarted(variants.items, subject, &bench->options,
                                                  STATUS_ERROR, *unreadable));
        return;
    }
    compile_all(&bench->context->workspace, variants, BUILD_FAST);
    Results results = measure(bench->context, variants, subject, &bench->options, bench->seconds);
    vec_each(result, &results) vec_push(&bench->results, *result);
}

static void bench_chosen_case(Bench *bench, Modules variants) {
    Case subject;
    Error error;
    bench_case(bench, variants, &subject,
               choose_case(bench->context, variants.items, &subject, &error) ? NULL : &error);
}

static void bench_every_case(Bench *bench, Modules variants) {
    Cases cases = cases_of(&bench->context->workspace, variants.items);
    Error error;
    vec_each(subject, &cases) {
        if (!input_is_blank(subject->path))
            bench_case(bench, variants, subject, case_read(subject, &error) ? NULL : &error);
    }
}

static void bench_growing_inputs(Bench *bench, Modules variants) {
    PuzzleId id = variants.items->id;
    Generated full = {.seed = 1};
    Case subject = {0};
    Error error;
    if (!generated_make(bench->context, id, &bench->options, &full, &error)) {
        if (error.status == EXIT_USAGE && !args_has(bench->context->args, "all")) stop(&error);
        bench_case(bench, variants, &subject,
                   &(Error){EXIT_FAILED, error.message, error.file, error.line});
        return;
    }
    for (int64_t share = 1; share <= SCALE_REACH * SCALE_REACH && variants.len > 0; share *= 2) {
        Generated input = {full.seed, (int)(full.size * share / SCALE_REACH)};
        if (input.size < 1) continue;
        ptrdiff_t first = bench->results.len;
        bench_case(bench, variants, &subject,
                   generated_case(bench->context, id, &bench->options, &input, &subject, &error)
                       ? NULL
                       : &error);
        variants = (Modules){0};
        for (const Result *result = &bench->results.items[first];
             result <= &vec_last(&bench->results); result++)
            if (result_is_benchmark(result) && result->total.ns < SCALE_LONGEST_NS)
                vec_push(&variants, result->module);
    }
}

static void check_options(const Args *args) {
    const char *not_with_scale[] = {"input",    "case",           "save",
                                    "baseline", "max-regression", "readme"};
    for (int i = 0; i < AOC_COUNT(not_with_scale); i++)
        args_exclude(args, "scale", not_with_scale[i]);
    args_exclude(args, "input", "case");
    args_exclude(args, "readme", "part"); // a row would not say so
    args_exclude(args, "readme", "param");
}

// Which inputs are timed, and the table that suits them.
typedef struct {
    void (*time)(Bench *, Modules variants);
    void (*print)(Results);
} Mode;

static Mode mode_of(const Args *args) {
    if (args_has(args, "scale")) return (Mode){bench_growing_inputs, bench_print_growth};
    if (str_eq(args_text(args, "case", NULL), "all"))
        return (Mode){bench_every_case, bench_print_overview};
    return (Mode){bench_chosen_case,
                  args_has(args, "all") ? bench_print_overview : bench_print_steps};
}

static int bench(const Args *args) {
    check_options(args);
    bool scale = args_has(args, "scale");
    Mode mode = mode_of(args);
    Context context = select_context(args);
    Bench run = {&context, solve_options(&context, args_has(args, "all") || scale),
                 args_real(args, "time", 0.001, 1e6, scale ? 0.25 : 1)};
    PuzzleIds ids = select_puzzles(&context);
    bench_outputs_check(&context);
    vec_each(id, &ids) mode.time(&run, variants_of(&context, *id));
    if (run.results.len == 0) stop(&(Error){EXIT_FAILED, "there is no case to time"});

    Error error;
    bool acceptable = bench_outputs_compare(&context, run.results, &error);
    if (args_has(args, "json"))
        json_print_results(run.results);
    else
        mode.print(run.results);
    remarks_say_wrong(run.results);
    remarks_say(run.results, true);
    if (!acceptable || !bench_outputs_write(&context, run.results, &error)) stop(&error);
    return (int)results_exit_status(run.results);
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
            {"case", "NAME|all", "use that case of the puzzle, or each in turn"},
            {"variant", "NAME", "only that variant"},
            OPTION_PARAM,
            {"time", "SECONDS", "how long to sample each variant (1)"},
            {"scale", NULL, "use generated inputs of growing size"},
            {"save", NULL, "keep the results as the baseline"},
            {"baseline", "FILE", "where the baseline is (benchmarks.json)"},
            {"max-regression", "PERCENT", "fail if a day got slower by more than this"},
            {"readme", NULL, "rewrite the marked table in README.md"},
            {"svg", "FILE", "draw a chart"},
            OPTION_TIMEOUT,
            OPTION_MEMORY,
            OPTION_OFFLINE,
            OPTION_JSON,
            {0},
        },
    .run = bench,
};
