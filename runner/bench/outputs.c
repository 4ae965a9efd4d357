#include "bench/outputs.h"

#include <strings.h>

#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "base/say.h"
#include "base/text.h"
#include "bench/baseline.h"
#include "bench/readme.h"
#include "bench/tables.h"
#include "compile/toolchain.h"
#include "report/marked_table.h"

static const char *baseline_path(const Workspace *workspace, const BenchOutputs *outputs) {
    return outputs->baseline ? outputs->baseline
                             : path_join(workspace->personal, "benchmarks.json");
}

// A mistake such as `--svg days/12.c` must not cost the file.
static bool check_chart_path(const char *path, Error *error) {
    const char *suffix = strrchr(path_resolved(path), '.');
    Str old = {0};
    if (file_stamp(path).size == 0 || (suffix && strcasecmp(suffix, ".svg") == 0) ||
        (file_read(path, &old, error) && str_starts(old, "<svg")) || str_starts(path, "/dev/"))
        return true;
    return error_set(error, EXIT_USAGE,
                     "--svg would replace %s, which is not a chart: give a name that ends in .svg",
                     path);
}

bool bench_outputs_check(const Workspace *workspace, const BenchOutputs *outputs, Error *error) {
    const char *path = baseline_path(workspace, outputs);
    bool compared =
        !outputs->against && (outputs->limits_regression || (outputs->baseline && !outputs->save));
    if (compared && !file_exists(path))
        return error_at(error, path, 0, "there is no baseline: 'aoc bench --save' makes one");

    Baseline baseline = {0};
    bool readable = baseline_read(path, &baseline, error);
    baseline_close(&baseline);
    if (!readable && (compared || outputs->save)) return false;
    if (!readable) say_warning("%s", error_text(error));
    return (!outputs->readme || readme_check(workspace, error)) &&
           (!outputs->save || file_check_writable(path, error)) &&
           (!outputs->svg ||
            (check_chart_path(outputs->svg, error) && file_check_writable(outputs->svg, error)));
}

// Returns why there is no comparison with the baseline, if --max-regression must fail for that.
static const char *compare_with_saved(const Baseline *baseline, Result *result) {
    BaselineMatch match = baseline_compare(baseline, result);
    if (result->against_saved.disturbed && result->total.load == 0)
        say_warning(
            "%s: its baseline was disturbed by other work; save it again on a quiet machine",
            bench_label(result));
    if (match == BASELINE_OTHER_MACHINE) return "its baseline is from another machine";
    if (match == BASELINE_OTHER_INPUT)
        return "its baseline is from another input, or other parts or parameters";
    return match == BASELINE_OTHER_METHOD ? "its baseline was sampled by another method" : NULL;
}

bool bench_outputs_compare(const Workspace *workspace, const BenchOutputs *outputs, Results results,
                           Error *error) {
    const char *other = outputs->against ? outputs->against : "its baseline";
    Baseline baseline = {0};
    bool has_baseline =
        !outputs->against && baseline_read(baseline_path(workspace, outputs), &baseline, error);
    bool any_compared = false;
    Words objections = {0};
    vec_each(result, &results) {
        if (!result->method || result->module.commit || result->input_case.generated_size) continue;
        const char *objection = has_baseline ? compare_with_saved(&baseline, result) : NULL;
        Comparison change = outputs->against ? result->against_revision : result->against_saved;
        double slower = 100 * (change.ratio - 1);
        if (change.significant && slower > outputs->max_regression)
            objection = text_format("it is %.0f%% slower than %s, and %g%% is allowed", slower,
                                    other, outputs->max_regression);
        if (objection)
            vec_push(&objections, text_format("%s: %s", bench_label(result), objection));
        else if (change.ratio == 0 && outputs->against)
            say_warning("%s was not compared: %s lacks it, or does not give the same answers to "
                        "the same parts",
                        bench_label(result), other);
        else if (change.ratio == 0 && outputs->limits_regression)
            say_warning("%s has no baseline", bench_label(result));
        any_compared |= change.ratio > 0;
    }
    baseline_close(&baseline);
    if (!outputs->limits_regression || (any_compared && objections.len == 0)) return true;
    if (objections.len > 0)
        return error_set(error, EXIT_FAILED, "%s", words_join(objections, "\n"));
    return error_set(error, EXIT_FAILED, "nothing could be compared with %s",
                     outputs->against ? other : "a baseline");
}

static const char *current_commit(const Workspace *workspace) {
    Words git = {0};
    words_add(&git, "git", "-C", workspace->personal, "describe", "--always", "--dirty",
              "--exclude=*");
    const char *commit = process_output(git);
    return commit ? str_cstr(str_trim(str_of(commit))) : NULL;
}

static void say_wrote(const char *path) { say("wrote %s", path_shown(path)); }

bool bench_outputs_write(const Workspace *workspace, const BenchOutputs *outputs, Results results,
                         Error *error) {
    bool any = false;
    vec_each(result, &results) any |= result_is_benchmark(result);
    if (!any) return true;

    const char *path = baseline_path(workspace, outputs);
    if (outputs->save) {
        if (!baseline_save(path, results, toolchain_describe(workspace), current_commit(workspace),
                           error))
            return false;
        say_wrote(path);
    }
    if (outputs->readme) {
        if (!readme_update(workspace, results, outputs->timed_every_day, error)) return false;
        say_wrote(marked_table_readme(workspace));
    }
    if (outputs->svg) {
        path = outputs->svg;
        if (!file_write(path, bench_chart(results), error)) return false;
        say_wrote(path);
    }
    return true;
}
