#include <poll.h>
#include <unistd.h>

#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"
#include "cli/second_opinion.h"
#include "cli/solving.h"
#include "cli/submitting.h"
#include "cli/watch/watch.h"
#include "report/prose.h"
#include "report/remarks.h"
#include "report/results.h"
#include "solve/guessed_answers.h"
#include "solve/test.h"
#include "watch/two_builds.h"
#include "workspace/events.h"

enum { EXAMPLE_LINES = 8 };

static int news; // this process makes only one run

static void tell(const char *message) {
    fflush(stdout);
    file_write_fd(news, (Str){message, str_of(message).len + 1});
}

int watch_read_key(void) {
    unsigned char key;
    return read(STDIN_FILENO, &key, 1) == 1 ? key : EOF;
}

static bool has_key_within(int milliseconds) {
    return poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, milliseconds) > 0;
}

static bool await_key(int wanted) {
    int key;
    while ((key = watch_read_key()) != wanted && key != EOF) continue;
    return key == wanted;
}

static void tell_inputs(const Workspace *workspace, const Build *build) {
    Words inputs = build_inputs(workspace, build);
    vec_each(path, &inputs) tell(*path);
    tell(NEWS_BUILT);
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

// Says those that are not in `*said` yet. Suspicions wait for the second opinion.
static void say_new_warnings(Warnings *said, Warnings warnings) {
    ptrdiff_t old = said->len;
    warnings_extend(said, warnings_certain(warnings));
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

static bool is_confirmed(const Submission *submission) {
    Warnings warnings = submission_warnings(submission);
    remarks_say_warnings(warnings);
    if (submission->is_guess) say_warning("the answer is only a guess from the program's output");
    const char *answer =
        submission->is_last_star ? "the claim to the last star" : terminal_line(submission->answer);
    say_clear_progress();
    // A key that was typed or pasted before the question was shown is no answer to it.
    while (has_key_within(0) && watch_read_key() != EOF) continue;
    printf("Submit %s for %s part %d%s? [y/N] ", terminal_paint(stdout, STYLE_BOLD, answer),
           puzzle_id_text(submission->id), submission->part,
           warnings.len > 0 ? ", despite the warnings" : "");
    fflush(stdout);
    int key = watch_read_key();
    bool yes = key == 'y' || key == 'Y';
    puts(yes ? "yes" : "no");
    fflush(stdout);
    return yes;
}

// False if the user has pressed a key instead. Enter does not count, since many type it after a y.
static bool sit_out_lock_out(int64_t end_ms) {
    tell(NEWS_ASKING);
    for (int64_t left; (left = end_ms - events_now_ms()) > 0;) {
        say_progress("locked out: submitting in %s; a key or a save cancels",
                     events_span((left + 999) / 1000));
        if (has_key_within(250) && watch_read_key() != '\n') return false;
    }
    say_clear_progress();
    return true;
}

static bool may_send(void) {
    tell(NEWS_AGREED);
    return await_key(KEY_SEND);
}

static void print_example(const Case *example) {
    Expected expected = example->expected[1];
    printf("\n%s\n",
           terminal_line(str_format("%s should give %s for part 2%s:", path_shown(example->path),
                                    expected.text.data,
                                    expected.trust == TRUST_GUESSED ? ", going by the page" : "")));
    prose_print_preview(example->input, EXAMPLE_LINES);
}

static void print_examples_of_part_two(const Workspace *workspace, const Module *module) {
    Cases examples = test_examples_of(workspace, module);
    bool any = false;
    vec_each(example, &examples) {
        if (!str_starts(example->name, FIRST_EXAMPLE) || !case_read(example, &(Error){0}) ||
            example->expected[1].trust == TRUST_NONE)
            continue;
        print_example(example);
        any = true;
    }
    if (!any)
        say("\nNo example has an answer for part 2 yet: write it as part2 in %s.",
            path_shown(case_of_user(workspace, module->id, FIRST_EXAMPLE).ini.path));
}

// `watch` has no --force, so a refusal names the command that has.
static const char *forcing_command(const Module *module, int part) {
    return text_format("'aoc submit %s%s%s --part %d --force'", puzzle_id_text(module->id),
                       module->first_variant ? " --variant " : "",
                       module->first_variant ? module->variant : "", part);
}

// Offers the answer to the first unsolved part, and sends it if the user agrees. Returns false if
// the result has turned out to be stale.
static bool offer(const Context *context, const Build *build, Result *result,
                  const SolveOptions *options) {
    const Workspace *workspace = &context->workspace;
    PuzzleId id = result->module.id;
    Error error = {EXIT_USAGE, "not submitted: --offline forbids it"};
    // The .ini may have gained a verdict since the run.
    if (args_has(context->args, OPT_OFFLINE) || !case_read_ini(&result->input_case, &error)) {
        say_error(&error);
        return true;
    }
    Submission submission =
        submission_start(workspace, id, &result->input_case, submitting_options(context->args));
    Submitter submitter = {
        context,          *options, .has_waited = true,
        sit_out_lock_out, may_send, forcing_command(&result->module, submission.part)};
    if (!submission_take_computed(workspace, build, result, options, &submission, &error))
        submitting_fail(&submitter, &submission, error);
    else if (is_confirmed(&submission) && submitting_send(&submitter, &submission) == EXIT_FINE &&
             submission.part == 1 && !events_is_final_day(workspace, id))
        print_examples_of_part_two(workspace, &result->module);
    return !submitter.was_stale;
}

int watch_run(const WatchRun *run) {
    news = run->news;
    if (run->has_keys) dup2(run->keys, STDIN_FILENO);
    Context context = select_context(run->args);
    const Workspace *workspace = &context.workspace;
    SolveOptions options = solve_options_bounded(workspace, solving_options(&context));
    TwoBuilds builds = two_builds_start(workspace, select_module(&context), options.build);
    tell_inputs(workspace, &builds.quick);
    if (!builds_succeed(&builds)) return EXIT_FAILED;

    Warnings said = {0};
    Results results = results_shown(workspace, two_builds_run_examples(&builds, &options));
    bool passed = show_examples(&builds, results, &options, &said);
    const Build *build = two_builds_optimised(&builds);
    if (!passed || run->examples_only) {
        say_new_warnings(&said, build->warnings); // the optimiser finds some of its own
        options.params = (Params){0};             // those are for the real input
        second_opinion(&context, results, DOUBT_WRONG, (OpinionOptions){options, OPINION_PATIENT});
        return EXIT_FINE;
    }
    Case input_case = solving_case(&context, &build->module);
    options.sink = solving_sink((int)(2 * results.len + said.len + 4)); // the rows in use by now
    Result result = solve(workspace, build, &input_case, &options);
    Results shown = results_shown(workspace, (Results){&result, 1});
    results_print_run(shown);
    say_new_warnings(&said, results_warnings(shown));
    remarks_say(shown, false);
    vec_push(&results, result);
    guessed_answers_drop_contradicted(results);

    // The keys work meanwhile. An opinion that a submission cuts short is taken afresh after it.
    OpinionOptions opinion = {options, OPINION_PATIENT, .heeds_stdin = run->has_keys};
    bool has_opinion = false;
    do {
        if (run->has_keys) tell(NEWS_READY);
        has_opinion = has_opinion || second_opinion(&context, (Results){&result, 1},
                                                    DOUBT_UNLESS_CORRECT, opinion);
        if (!run->has_keys) return EXIT_FINE;
    } while (await_key(KEY_SUBMIT) && offer(&context, build, &result, &options));
    tell(NEWS_STALE);
    return EXIT_FINE;
}
