#include "cli/bench_outputs.h"

#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "base/say.h"
#include "cli/stop.h"
#include "compile/toolchain.h"
#include "report/bench.h"
#include "report/chart.h"
#include "report/readme.h"
#include "workspace/baseline.h"

static const char *baseline_path(const Context *context) {
    return args_text(context->args, "baseline",
                     path_join(context->workspace.personal, "benchmarks.json"));
}

static const char *readme_path(const Context *context) {
    return path_join(context->workspace.root ? context->workspace.root : path_current(),
                     "README.md");
}

static double allowed_regression(const Args *args) {
    return args_real(args, "max-regression", 0, 1e6, -1);
}

void bench_outputs_check(const Context *context) {
    const Args *args = context->args;
    const char *path = baseline_path(context);
    bool compared =
        allowed_regression(args) >= 0 || (args_has(args, "baseline") && !args_has(args, "save"));
    if (compared && !file_exists(path))
        stop(&(Error){EXIT_FAILED, "there is no baseline: 'aoc bench --save' makes one", path});

    Baseline baseline = {0};
    Error error;
    bool readable = baseline_read(path, &baseline, &error);
    baseline_close(&baseline);
    if (!readable && (compared || args_has(args, "save"))) stop(&error);
    if (!readable) say_warning("%s", error_text(&error));
    if (args_has(args, "readme") && !readme_check(readme_path(context), &error)) stop(&error);
}

// Returns what is wrong, for --max-regression, or NULL.
static const char *objection_to(const Result *result, BaselineMatch match, double allowed) {
    double slower = 100 * (result->against_saved.ratio - 1);
    if (match == BASELINE_OTHER_MACHINE) return "its baseline is from another machine";
    if (match == BASELINE_OTHER_INPUT)
        return "its baseline is from another input, or other parts or parameters";
    if (match == BASELINE_OTHER_METHOD) return "its baseline was sampled by another method";
    if (!result->against_saved.significant || slower <= allowed) return NULL;
    return str_format("it is %.0f%% slower than its baseline, and %g%% is allowed", slower, allowed)
        .data;
}

bool bench_outputs_compare(const Context *context, Results results, Error *error) {
    double allowed = allowed_regression(context->args);
    Baseline baseline = {0};
    bool readable = baseline_read(baseline_path(context), &baseline, error), found = false;
    Words objections = {0};
    vec_each(result, &results) {
        if (!readable || !result->method || result->subject.generated_size) continue;
        BaselineMatch match = baseline_compare(&baseline, result);
        const char *objection = objection_to(result, match, allowed);
        if (objection)
            vec_push(&objections, str_format("%s: %s", bench_label(result), objection).data);
        if (allowed >= 0 && match == BASELINE_NONE)
            say_warning("%s has no baseline", bench_label(result));
        found |= match == BASELINE_FOUND;
    }
    baseline_close(&baseline);
    if (allowed < 0 || (found && objections.len == 0)) return true;
    return error_set(error, EXIT_FAILED, "%s",
                     objections.len ? words_join(objections, "\n")
                                    : "nothing could be compared with a baseline");
}

static const char *current_commit(const Workspace *workspace) {
    Words git = {0};
    words_add(&git, "git", "-C", workspace->personal, "describe", "--always", "--dirty",
              "--exclude=*");
    const char *commit = process_output(git);
    return commit ? str_cstr(str_trim(str_of(commit))) : NULL;
}

static void say_wrote(const char *path) { say("wrote %s", path_shown(path)); }

bool bench_outputs_write(const Context *context, Results results, Error *error) {
    const Args *args = context->args;
    const Workspace *workspace = &context->workspace;
    bool any = false, all = true;
    vec_each(result, &results) {
        any |= result_is_benchmark(result);
        all &= !result_failed(result);
    }
    if (!any) return true;

    const char *path = baseline_path(context);
    if (args_has(args, "save")) {
        if (!baseline_save(path, results, toolchain_describe(workspace), current_commit(workspace),
                           error))
            return false;
        say_wrote(path);
    }
    if (args_has(args, "readme")) {
        bool whole =
            all && args_has(args, "all") && !args_has(args, "year") && !args_has(args, "variant");
        if (!readme_update(readme_path(context), results, whole, error)) return false;
        say_wrote(readme_path(context));
    }
    if (args_has(args, "svg")) {
        path = args_text(args, "svg", NULL);
        if (!file_write(path, chart_svg(results), error)) return false;
        say_wrote(path);
    }
    return true;
}
