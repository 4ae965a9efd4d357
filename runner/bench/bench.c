#include "bench/bench.h"

#include "bench/measure.h"
#include "solve/generate.h"
#include "workspace/input.h"

// Growing inputs double from an eighth of a full input to eight times one, while runs are short.
enum { SCALE_REACH = 8, SCALE_LONGEST_NS = 1000000000 };

typedef struct {
    const Workspace *workspace;
    const BenchOptions *options;
    Modules timed;
    Results *results;
} Bench;

static Builds build_all(const Bench *bench) {
    const Revision *against = bench->options->against;
    BuildKind kind = bench->options->solve.build;
    Builds today = compile_modules(bench->workspace, bench->timed, kind), all = {0};
    for (ptrdiff_t i = 0; i < today.len; i++) {
        vec_push(&all, today.items[i]);
        Build old;
        if (against && revision_build(against, &bench->timed.items[i], kind, &old))
            vec_push(&all, old);
    }
    return all;
}

static void add_failure(const Bench *bench, const Case *input_case, Error error) {
    vec_push(bench->results, solve_without_input(bench->timed.items, input_case,
                                                 bench->options->solve.parts, error));
}

static Results time_case(const Bench *bench, Builds builds, const Case *input_case) {
    Results results = measure(bench->workspace, builds, input_case, &bench->options->solve,
                              bench->options->seconds);
    vec_each(result, &results) vec_push(bench->results, *result);
    return results;
}

static void time_chosen_case(const Bench *bench) {
    Case chosen;
    Error error;
    if (choose_case(bench->workspace, bench->timed.items, bench->options->input, &chosen, &error))
        time_case(bench, build_all(bench), &chosen);
    else
        add_failure(bench, &chosen, error);
}

static void time_every_case(const Bench *bench) {
    Cases cases = cases_of(bench->workspace, bench->timed.items);
    Builds builds = build_all(bench);
    vec_each(input_case, &cases) {
        if (input_is_blank(input_case->path)) continue;
        Error error;
        if (case_read(input_case, &error))
            time_case(bench, builds, input_case);
        else
            add_failure(bench, input_case, error);
    }
}

// The builds whose results leave time for a larger input.
static Builds still_quick(Builds builds, Results results) {
    Builds quick = {0};
    for (ptrdiff_t i = 0; i < builds.len; i++)
        if (result_is_benchmark(&results.items[i]) && results.items[i].total.ns < SCALE_LONGEST_NS)
            vec_push(&quick, builds.items[i]);
    return quick;
}

static bool time_growing_inputs(const Bench *bench, Modules all, Error *error) {
    const SolveOptions *options = &bench->options->solve;
    Build generator;
    Generated full = {.seed = 1};
    if (!generate_with_any(bench->workspace, all, options, &generator, &full, error)) {
        add_failure(bench, &(Case){0},
                    (Error){EXIT_FAILED, error->message, error->file, error->line});
        return error->status != EXIT_USAGE;
    }
    Builds builds = build_all(bench);
    for (int64_t share = 1; share <= SCALE_REACH * SCALE_REACH && builds.len > 0; share *= 2) {
        Generated input = {full.seed, (int)(full.size * share / SCALE_REACH)};
        if (input.size < 1) continue;
        Case made = {0};
        if (!generate_case(bench->workspace, &generator, options, input, &made, error)) {
            add_failure(bench, &made, *error);
            break;
        }
        builds = still_quick(builds, time_case(bench, builds, &made));
    }
    return true;
}

bool bench_puzzle(const Workspace *workspace, Modules timed, Modules all,
                  const BenchOptions *options, Results *results, Error *error) {
    Bench bench = {workspace, options, timed, results};
    switch (options->inputs) {
    case BENCH_CHOSEN_CASE: time_chosen_case(&bench); break;
    case BENCH_EVERY_CASE: time_every_case(&bench); break;
    case BENCH_GROWING_INPUTS: return time_growing_inputs(&bench, all, error);
    }
    return true;
}
