#include "solve/run.h"

#include "base/keyboard.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/play.h"
#include "cli/prompt.h"
#include "cli/second_opinion.h"
#include "cli/settling.h"
#include "cli/solving.h"
#include "cli/stop.h"
#include "cli/submitting.h"
#include "report/json.h"
#include "report/remarks.h"
#include "report/results.h"
#include "solve/record.h"
#include "solve/suggest.h"

static ExitStatus worse(ExitStatus a, ExitStatus b) { return a > b ? a : b; }

static void check_options(const Args *args) {
    args_exclude(args, OPT_QUIET, OPT_JSON);
    args_exclude(args, OPT_RECORD, OPT_PARAM); // the case would not give that answer
    args_exclude(args, OPT_SUBMIT, OPT_ALL);
    args_exclude(args, OPT_SUBMIT, OPT_OFFLINE);
    if (!args_has(args, OPT_SUBMIT) && (args_has(args, OPT_WAIT) || args_has(args, OPT_FORCE)))
        stop_usage("--wait and --force go with --submit");
}

// A stored answer is replaced unless the user objects.
static bool may_record(const Result *result, const PartResult *part) {
    return !record_replaces(part) || !prompt_is_possible() ||
           prompt_confirm(text_format("%s has %s for part %d. Replace it with %.*s%s?",
                                      path_shown(result->input_case.ini.path),
                                      part->expected.text.data, part->part, STR_ARG(part->answer),
                                      part->warnings.len ? ", which has warnings" : ""));
}

// The page's answer to an example gives way only if that case was named.
static Parts parts_to_record(const Result *result, bool is_named) {
    Parts parts = 0;
    result_each_part(part, result) {
        if ((is_named || !part_missed_guess(part)) && may_record(result, part)) parts |= part->part;
    }
    return parts;
}

static ExitStatus record(Results results) {
    Error error = {0};
    vec_each(result, &results) {
        if (!record_answers(result, parts_to_record(result, results.len == 1), &error))
            say_error(&error);
    }
    return error.status;
}

static void print(const Context *context, Results results) {
    const Args *args = context->args;
    bool quiet = args_has(args, OPT_QUIET), json = args_has(args, OPT_JSON);
    if (!json) results = results_shown(&context->workspace, results);
    (json ? json_print_results : quiet ? results_print_answers : results_print_run)(results);
    // An answer that is about to be sent shows its warnings to whoever is asked about it.
    if (!json || args_has(args, OPT_SUBMIT))
        remarks_say_warnings(warnings_certain(results_warnings(results)));
    if (quiet) remarks_say_wrong(results);
    remarks_say(results, quiet);
}

static ExitStatus submit(const Context *context, const Run *done, const SolveOptions *options) {
    ExitStatus status = EXIT_FINE;
    const Build *build = done->builds.items;
    Submitter submitter = submitting_start(context, *options);
    // Other days have run since, or there may have been a question about recording.
    submitter.has_waited =
        done->results.len > 1 || (args_has(context->args, OPT_RECORD) && prompt_is_possible());
    vec_each(result, &done->results) {
        Submission submission =
            submission_start(&context->workspace, result->module.id, &result->input_case,
                             submitting_options(context->args));
        Error error;
        bool is_fit = submission_take_computed(&context->workspace, build++, result, options,
                                               &submission, &error);
        status = worse(status, is_fit ? submitting_ask_and_send(&submitter, &submission)
                                      : submitting_fail(&submitter, &submission, error));
    }
    return status;
}

// Whether to let the user pick an unsure answer. `--submit` has a question of its own.
static bool may_ask(const Args *args) {
    bool is_plain =
        !args_has(args, OPT_QUIET) && !args_has(args, OPT_JSON) && !args_has(args, OPT_SUBMIT);
    return (is_plain || args_has(args, OPT_RECORD)) && prompt_is_possible() &&
           !keyboard_in_background();
}

static int run(const Args *args) {
    check_options(args);
    Context context = select_context(args);
    RunOptions options = {solving_options(&context), .will_record = args_has(args, OPT_RECORD)};
    if (args_has(args, OPT_ALL))
        options.solve = solve_options_bounded(&context.workspace, options.solve);
    else
        play_allow(options.solve.sink);
    Puzzles puzzles = select_puzzle_variants(&context);
    bool all_cases = str_eq(args_text(args, OPT_CASE, NULL), ALL_CASES);
    if (all_cases && args_has(args, OPT_SUBMIT)) stop_usage("--submit takes one case, not all");
    options.input = solving_case_choice(&context, all_cases ? (Puzzles){0} : puzzles);
    Modules modules = {0};
    vec_each(variants, &puzzles) vec_push(&modules, variants->items[0]);

    Run done;
    Error error;
    if (!run_days(&context.workspace, modules, &options, &done, &error)) stop(&error);
    Suggestions suggestions = suggest_settings(&context.workspace, done.results, options.solve);
    settling_run(&context.workspace, &done, &options, may_ask(args), suggestions.paths);
    ExitStatus recorded = options.will_record ? record(done.results) : EXIT_FINE;
    bool json = args_has(args, OPT_JSON), submits = args_has(args, OPT_SUBMIT);
    if (!json) print(&context, done.results);
    second_opinion(&context, done.results, DOUBT_WRONG,
                   (OpinionOptions){options.solve, OPINION_BRIEF});
    if (json) print(&context, done.results);
    vec_each(message, &suggestions.messages) say("%s", *message);
    return (int)worse(recorded, submits ? submit(&context, &done, &options.solve)
                                        : results_exit_status(done.results));
}

const Command command_run = {
    .name = "run",
    .operands = "[PUZZLE...]",
    .most_operands = -1,
    .summary = "build a day, fetch its input and run it",
    .description = "Builds each day if it has changed, runs it, and compares its answers with\n"
                   "those recorded. The input is your own, fetched the first time; with no\n"
                   "cookie at all it is the day's sample. There is no time limit, except with\n"
                   "--all: 60 seconds a step.",
    .options =
        (const Option[]){
            OPTION_ALL,
            OPTION_YEAR,
            OPTION_PART,
            OPTION_INPUT,
            {OPT_CASE, "NAME", "use the case NAME.txt, or all for each case in turn"},
            OPTION_VARIANT,
            OPTION_PARAM,
            OPTION_TIMEOUT,
            OPTION_MEMORY,
            OPTION_CHECKS,
            OPTION_NO_CHECKS,
            OPTION_SANITIZE,
            {OPT_RECORD, NULL, "store the answers in the case, for 'aoc test'"},
            {OPT_SUBMIT, NULL, "send the answer, as 'aoc submit' does"},
            OPTION_WAIT,
            OPTION_FORCE,
            OPTION_OFFLINE,
            {OPT_QUIET, NULL, "print only the answers"},
            OPTION_JSON,
            {0},
        },
    .run = run,
};
