#include "watch/two_builds.h"

#include "solve/test.h"

// By this time the optimised build is likely to be ready, and is the sooner way to an answer.
static const double QUICK_SECONDS = 0.3;

static int build_silently(const void *argument) {
    const TwoBuilds *builds = argument;
    return !compile_watched_module(builds->workspace, &builds->optimised.module,
                                   builds->optimised.kind)
                .program;
}

TwoBuilds two_builds_start(const Workspace *workspace, const Module *module, BuildKind kind) {
    TwoBuilds builds = {workspace, .optimised = {.module = *module, .kind = kind}};
    if (kind != BUILD_SANITIZED &&
        process_fork(&builds.builder, build_silently, &builds, &(Error){0})) {
        builds.quick = compile_module(workspace, module, BUILD_QUICK);
        return builds;
    }
    builds.builder.pid = 0;
    builds.quick = builds.optimised = compile_module(workspace, module, kind);
    return builds;
}

const Build *two_builds_optimised(TwoBuilds *builds) {
    Build *build = &builds->optimised;
    if (!builds->builder.pid) return build;
    process_wait(&builds->builder);
    builds->builder.pid = 0;
    *build = compile_module(builds->workspace, &build->module, build->kind);
    return build;
}

// False if the example is too slow without optimisation.
static bool run_quickly(TwoBuilds *builds, Case *example, SolveOptions options, Result *result) {
    if (!builds->quick.program || !builds->builder.pid || process_ended(&builds->builder))
        return false;
    options.limits.timeout = QUICK_SECONDS;
    *result = test_example(builds->workspace, &builds->quick, example, options);
    result->prepare = result->total = (Timing){0};
    result_each_part(part, result) {
        if (part->ending == ENDING_TIMED_OUT) return false;
        part->time = (Timing){0};
    }
    vec_push(&builds->quickly_run, example->path);
    return true;
}

Results two_builds_run_examples(TwoBuilds *builds, const SolveOptions *options) {
    Cases examples = test_examples_of(builds->workspace, &builds->quick.module);
    Results results = {0};
    vec_each(example, &examples) {
        Result result;
        if (!run_quickly(builds, example, *options, &result))
            result =
                test_example(builds->workspace, two_builds_optimised(builds), example, *options);
        vec_push(&results, result);
    }
    return results;
}

bool two_builds_pass_optimised(TwoBuilds *builds, Results examples, SolveOptions options) {
    options.silent = true;
    vec_each(result, &examples) {
        if (test_tally((Results){result, 1}).failed == 0) continue;
        if (!words_contain(builds->quickly_run, result->input_case.path)) return false;
        Result again = test_example(builds->workspace, two_builds_optimised(builds),
                                    &result->input_case, options);
        if (test_tally((Results){&again, 1}).failed > 0) return false;
    }
    return true;
}
