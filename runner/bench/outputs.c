#include "bench/outputs.h"

#include <strings.h>

#include "base/file.h"
#include "base/path.h"
#include "base/process.h"
#include "base/say.h"
#include "base/text.h"
#include "bench/baseline.h"
#include "bench/chart.h"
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
    bool compared = outputs->limits_regression || (outputs->baseline && !outputs->save);
    if (compared && !file_exists(path))
        return error_at(error, path, 0, "there is no baseline: 'aoc bench --save' makes one");

    Baseline baseline = {0};
    bool readable = baseline_read(path, &baseline, error);
    baseline_close(&baseline);
    if (!readable && (compared || outputs->save)) return false;
    if (!readable) say_warning("%s", error_text(error));
    return (!outputs->readme || readme_check(workspace, error)) &&
           (!outputs->svg || check_chart_path(outputs->svg, error));
}

// Returns what is wrong, for --max-regression, or NULL.
static const char *objection_to(const Result *result, BaselineMatch match, double allowed) {
    double slower = 100 * (result->against_saved.ratio - 1);
    if (match == BASELINE_OTHER_MACHINE) return "its baseline is from another machine";
    if (match == BASELINE_OTHER_INPUT)
        return "its baseline is from another input, or other parts or parameters";
    if (match == BASELINE_OTHER_METHOD) return "its baseline was sampled by another method";
    if (!result->against_saved.significant || slower <= allowed) return NULL;
    return text_format("it is %.0f%% slower than its baseline, and %g%% is allowed", slower,
                       allowed);
}

bool bench_outputs_compare(const Workspace *workspace, const BenchOutputs *outputs, Results results,
                           Error *error) {
    double allowed = outputs->max_regression;
    Baseline baseline = {0};
    bool readable = baseline_read(baseline_path(workspace, outputs), &baseline, error),
         found = false;
    Words objections = {0};
    vec_each(result, &results) {
        if (!readable || !result->method || result->input_case.generated_size) continue;
        BaselineMatch match = baseline_compare(&baseline, result);
        const char *objection = objection_to(result, match, allowed);
        if (objection) vec_push(&objections, text_format("%s: %s", bench_label(result), objection));
        if (outputs->limits_regression && match == BASELINE_NONE)
            say_warning("%s has no baseline", bench_label(result));
        found |= match == BASELINE_FOUND;
    }
    baseline_close(&baseline);
    if (!outputs->limits_regression || (found && objections.len == 0)) return true;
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
        if (!file_write(path, chart_svg(results), error)) return false;
        say_wrote(path);
    }
    return true;
}
