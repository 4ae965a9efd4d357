#include "solve/test.h"

#include "base/file.h"
#include "solve/choose_case.h"
#include "workspace/cases.h"
#include "workspace/input.h"

// An example is often for one part only, so a part without an answer is not run if another has one.
static SolveOptions for_answered_parts(SolveOptions options, const Case *input_case) {
    Parts answered = options.parts & case_answered_parts(input_case, TRUST_GUESSED);
    if (answered) options.parts = answered;
    return options;
}

static void test_case(const Workspace *workspace, Builds variants, Case input_case,
                      SolveOptions options, Results *results) {
    const Module *first = &variants.items->module;
    Error error;
    bool blank = input_is_blank(input_case.path);
    if (!(blank ? case_read_ini(&input_case, &error) : case_read(&input_case, &error))) {
        vec_push(results, solve_without_input(first, &input_case, options.parts, error));
        return;
    }
    options = for_answered_parts(options, &input_case);
    const char *reason = NULL;
    if (blank)
        reason = file_exists(input_case.path) ? "the input is empty" : "the input is missing";
    else if (!(options.parts & case_answered_parts(&input_case, TRUST_GUESSED)))
        reason = "no answer is recorded";

    if (reason)
        vec_push(results, solve_skipped(first, &input_case, options.parts, reason));
    else
        vec_each(build, &variants)
            vec_push(results, solve(workspace, build, &input_case, &options));
}

Results test_cases(const Workspace *workspace, Puzzles puzzles, const TestOptions *options) {
    Modules modules = {0};
    vec_each(variants, &puzzles) {
        vec_each(module, variants) vec_push(&modules, *module);
    }
    Build *next = compile_modules(workspace, modules, options->solve.build).items;

    Results results = {0};
    vec_each(variants, &puzzles) {
        Builds builds = {next, variants->len, variants->len};
        next += variants->len;
        Cases cases = cases_of(workspace, variants->items);
        const char *only = options->only_case;
        bool all = !only || choose_means_all(workspace, variants->items, only);
        vec_each(input_case, &cases) {
            if (all || str_eq(input_case->name, only))
                test_case(workspace, builds, *input_case, options->solve, &results);
        }
    }
    return results;
}

Cases test_examples_of(const Workspace *workspace, const Module *module) {
    Cases cases = cases_of(workspace, module), examples = {0};
    vec_each(example, &cases) {
        if (case_is_example(example) && !input_is_blank(example->path))
            vec_push(&examples, *example);
    }
    return examples;
}

Result test_example(const Workspace *workspace, const Build *build, Case *example,
                    SolveOptions options) {
    Error error;
    if (!case_read(example, &error))
        return solve_without_input(&build->module, example, options.parts, error);
    options = for_answered_parts(options, example);
    options.params = (Params){0}; // those are for the real input
    return solve(workspace, build, example, &options);
}

Tally test_tally(Results results) {
    Tally tally = {0};
    vec_each(result, &results) {
        result_each_part(part, result) {
            if (part_missed_guess(part))
                tally.missed_guesses++;
            else if (status_failed(part->status))
                tally.failed++;
            else if (part->status == STATUS_CORRECT)
                tally.passed++;
            else
                tally.skipped++;
        }
    }
    return tally;
}
