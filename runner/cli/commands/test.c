#include "solve/test.h"

#include "base/say.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/second_opinion.h"
#include "cli/solving.h"
#include "cli/stop.h"
#include "report/json.h"
#include "report/remarks.h"
#include "report/results.h"
#include "solve/cross_check.h"
#include "solve/guessed_answers.h"
#include "solve/suggest.h"

typedef struct {
    Results results;
    Warnings warnings;
    Tally tally;
    Words suggestions;
} Tested;

static Tested test_recorded(const Context *context, Puzzles puzzles, SolveOptions solve) {
    TestOptions options = {solve, args_text(context->args, OPT_CASE, NULL)};
    Error error;
    if (options.only_case && !str_eq(options.only_case, ALL_CASES) && puzzles.len == 1 &&
        !choose_named_case(&context->workspace, puzzles.items[0].items, options.only_case,
                           &(Case){0}, &error))
        stop_usage("%s", error.message);
    Results results = test_cases(&context->workspace, puzzles, &options);
    Words suggestions = suggest_settings(&context->workspace, results, solve).messages;
    if (!args_has(context->args, OPT_JSON)) results = results_shown(&context->workspace, results);
    return (Tested){results, results_warnings(results), test_tally(results), suggestions};
}

// Here it is inputs that are counted, not parts.
static Tested test_random(const Context *context, Puzzles puzzles, SolveOptions solve) {
    const Args *args = context->args;
    CrossCheckOptions options = {
        solve, args_text(args, OPT_VARIANT, NULL), args_int(args, OPT_RANDOM, 1, 1000000, 0),
        args_int(args, OPT_SEED, 0, INT32_MAX, 1), (int)args_int(args, OPT_SIZE, 1, INT32_MAX, 0)};
    Tested tested = {0};
    vec_each(variants, &puzzles) {
        CrossCheck check = cross_check(
            &context->workspace, modules_of(&context->catalogue, variants->items->id), &options);
        bool unable = check.error.status == EXIT_USAGE;
        if (unable)
            say("skipped: %s", check.error.message);
        else if (check.error.message)
            say_error(&check.error);
        vec_each(result, &check.results) vec_push(&tested.results, *result);
        warnings_extend(&tested.warnings, check.warnings);
        tested.tally.passed += check.agreed;
        tested.tally.failed += check.results.len > 0 || (check.error.message && !unable);
        tested.tally.skipped += check.skipped + unable;
    }
    return tested;
}

static const char *summary_of(Tally tally) {
    return text_format("%lld passed, %lld failed, %lld skipped%s", (long long)tally.passed,
                       (long long)tally.failed, (long long)tally.skipped,
                       tally.missed_guesses
                           ? text_format(", %lld unlike a guess", (long long)tally.missed_guesses)
                           : "");
}

static void print(const Context *context, const Tested *tested, SolveOptions solve) {
    bool json = args_has(context->args, OPT_JSON), random = args_has(context->args, OPT_RANDOM);
    OpinionOptions opinion = {solve, OPINION_BRIEF};
    if (json && !random) second_opinion(context, tested->results, DOUBT_WRONG, opinion);
    (json ? json_print_results : results_print_test)(tested->results);
    // Random inputs on which the variants agree have no result that could carry their warnings.
    if (!json || random)
        remarks_say_warnings(random ? tested->warnings : warnings_certain(tested->warnings));
    remarks_say(tested->results, true);
    if (!json && !random) second_opinion(context, tested->results, DOUBT_WRONG, opinion);
    vec_each(message, &tested->suggestions) say("%s", *message);
    Tally tally = tested->tally;
    if (json)
        say("%s", summary_of(tally));
    else
        results_print_summary(summary_of(tally), tally.failed == 0 && tally.passed > 0);
}

static int test(const Args *args) {
    bool random = args_has(args, OPT_RANDOM);
    args_exclude(args, OPT_RANDOM, OPT_CASE);
    if (!random &&
        (args_has(args, OPT_SEED) || args_has(args, OPT_SIZE) || args_has(args, OPT_PARAM)))
        stop_usage("--seed, --size and --param go with --random");
    Context context = select_context(args);
    SolveOptions options = solve_options_bounded(&context.workspace, solving_options(&context));
    Tested tested =
        (random ? test_random : test_recorded)(&context, select_puzzle_variants(&context), options);
    print(&context, &tested, options);
    guessed_answers_drop_contradicted(tested.results);

    Tally tally = tested.tally;
    if (tally.passed + tally.failed + tally.missed_guesses > 0)
        return tally.failed ? EXIT_FAILED : EXIT_FINE;
    stop(&(Error){EXIT_FAILED, random
                                   ? "nothing was tested"
                                   : "nothing was tested: a case is NAME.txt with its answers in "
                                     "NAME.ini ('aoc run --record' stores them)"});
}

const Command command_test = {
    .name = "test",
    .operands = "[PUZZLE...]",
    .most_operands = -1,
    .summary = "check a day against its recorded answers",
    .description = "Runs every variant on every case that has recorded answers. It never fetches:\n"
                   "an empty or missing case is skipped, and a run that tests nothing fails.\n"
                   "With --random the variants run against each other on generated inputs, and\n"
                   "the first on which they disagree is saved as a case.",
    .options =
        (const Option[]){
            OPTION_ALL,
            OPTION_YEAR,
            OPTION_PART,
            {OPT_CASE, "NAME", "only that case"},
            {OPT_VARIANT, "NAME", "only that variant"},
            {OPT_RANDOM, "N", "compare the variants on N generated inputs"},
            {OPT_SEED, "N", "the seed of the first of those (1)"},
            {OPT_SIZE, "N", "the size of the last of those (full size)"},
            {OPT_PARAM, "K=V", "a parameter for those; may be repeated"},
            OPTION_TIMEOUT,
            OPTION_MEMORY,
            OPTION_CHECKS,
            OPTION_NO_CHECKS,
            OPTION_SANITIZE,
            OPTION_JSON,
            OPTION_OFFLINE,
            {0},
        },
    .run = test,
};
