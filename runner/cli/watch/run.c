#include "cli/watch/run.h"

#include <unistd.h>

#include "base/file.h"
#include "base/say.h"
#include "base/terminal.h"
#include "cli/solving.h"
#include "cli/stop.h"
#include "cli/watch/submit.h"
#include "report/remarks.h"
#include "report/results.h"
#include "solve/guessed_answers.h"
#include "solve/test.h"
#include "watch/two_builds.h"

static void tell(const WatchRun *run, const char *message) {
    fflush(stdout);
    file_write_fd(run->news, (Str){message, str_of(message).len + 1});
}

static bool await_key(int wanted) {
    int key;
    while ((key = watch_read_key()) != wanted && key != EOF) continue;
    return key == wanted;
}

static void tell_inputs(const WatchRun *run, const Workspace *workspace, const Build *build) {
    Words inputs = build_inputs(workspace, build);
    vec_each(path, &inputs) tell(run, *path);
    tell(run, NEWS_BUILT);
}

static void say_failure(const Build *build) {
    if (build->log) say("%s", build->log);
    say_error(&build->error);
}

// Some mistakes, such as an `inline` function with no other definition, stop only the quick build.
static bool builds_succeed(TwoBuilds *builds) {
    if (builds->quick.program) return true;
    bool is_said = builds->quick.error.line > 0;
    if (is_said) say_failure(&builds->quick);
    const Build *optimised = two_builds_optimised(builds);
    if (optimised->program && is_said) say("That error does not stop the optimised build.");
    if (!optimised->program && !is_said) say_failure(optimised);
    return optimised->program;
}

// Says those that are not in `*said` yet.
static void say_new_warnings(Warnings *said, Warnings warnings) {
    ptrdiff_t old = said->len;
    warnings_extend(said, warnings);
    if (said->len > old) remarks_say_warnings((Warnings){said->items + old, said->len - old});
}

// Shows the examples' results, and returns whether the real input may run.
static bool show_examples(TwoBuilds *builds, Results results, const SolveOptions *options,
                          Warnings *said) {
    results_print_test(results);
    say_new_warnings(said, results_warnings(results));
    say_new_warnings(said, builds->quick.warnings);
    remarks_say(results, true);
    fflush(stdout);

    bool passed = test_tally(results).failed == 0;
    if (!passed && (passed = two_builds_pass_optimised(builds, results, *options)))
        say_warning("the examples pass only with optimisation, which is a sign of undefined "
                    "behaviour: --sanitize may find it");
    if (results.len > 0)
        results_print_summary(passed ? "" : "The real input waits until the examples pass.",
                              passed);
    fflush(stdout);
    return passed;
}

int watch_run(const WatchRun *run) {
    if (run->has_keys) dup2(run->keys, STDIN_FILENO);
    Context context = select_context(run->args);
    const Workspace *workspace = &context.workspace;
    SolveOptions options = solve_options_bounded(workspace, solving_options(&context));
    TwoBuilds builds = two_builds_start(workspace, select_module(&context), options.build);
    tell_inputs(run, workspace, &builds.quick);
    if (!builds_succeed(&builds)) return EXIT_FAILED;

    Warnings said = {0};
    Results results = two_builds_run_examples(&builds, &options);
    bool passed = show_examples(&builds, results, &options, &said);
    const Build *build = two_builds_optimised(&builds);
    if (!passed || run->examples_only) {
        say_new_warnings(&said, build->warnings); // the optimiser finds some of its own
        return EXIT_FINE;
    }
    Case input_case = solving_case(&context, &build->module);
    options.spare_rows = (int)(2 * results.len + said.len + 4); // what is on the screen by now
    Result result = solve(workspace, build, &input_case, &options);
    results_print_run((Results){&result, 1});
    say_new_warnings(&said, results_warnings((Results){&result, 1}));
    remarks_say((Results){&result, 1}, false);
    vec_push(&results, result);
    guessed_answers_drop_contradicted(results);

    while (run->has_keys) {
        tell(run, NEWS_READY);
        if (!await_key(KEY_SUBMIT)) break;
        Submission submission;
        if (!watch_offer(&context, build, &result, &options, &submission)) continue;
        tell(run, NEWS_AGREED);
        if (await_key(KEY_SEND)) watch_send(&context, &build->module, &submission);
    }
    return EXIT_FINE;
}
