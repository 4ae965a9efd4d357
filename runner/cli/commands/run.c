#include "base/say.h"
#include "cli/choose_case.h"
#include "cli/commands.h"
#include "cli/record.h"
#include "cli/solve.h"
#include "cli/stop.h"
#include "cli/submit_result.h"
#include "report/json.h"
#include "report/remarks.h"
#include "report/results.h"

typedef struct {
    Module module;
    Case subject;
    Error error; // if there is no input
} Entry;

// Inputs come first, so that a bad one is refused before any time goes on compiling.
static Results solve_all(const Context *context, const SolveOptions *options) {
    PuzzleIds ids = select_puzzles(context);
    Vec(Entry) entries = {0};
    Modules wanted = {0};
    vec_each(id, &ids) {
        Entry entry = {select_variants(context, *id).items[0]};
        if (choose_case(context, &entry.module, &entry.subject, &entry.error)) {
            entry.error = (Error){0};
            vec_push(&wanted, entry.module);
            if (args_has(context->args, "record")) record_require_case(&entry.subject);
        }
        vec_push(&entries, entry);
    }
    compile_all(&context->workspace, wanted, solve_build_kind(options));

    Results results = {0};
    vec_each(entry, &entries) {
        vec_push(&results, entry->error.message
                               ? solve_unstarted(&entry->module, &entry->subject, options,
                                                 STATUS_ERROR, entry->error)
                               : solve(context, &entry->module, &entry->subject, options));
    }
    return results;
}

static int run(const Args *args) {
    args_exclude(args, "quiet", "json");
    args_exclude(args, "record", "param"); // the case would not give that answer
    args_exclude(args, "submit", "all");
    args_exclude(args, "submit", "offline");
    if (!args_has(args, "submit") && (args_has(args, "wait") || args_has(args, "force")))
        stop_usage("--wait and --force go with --submit");
    Context context = select_context(args);
    SolveOptions options = solve_options(&context, args_has(args, "all"));
    Results results = solve_all(&context, &options);

    Error error = {0};
    if (args_has(args, "record")) {
        vec_each(result, &results) {
            if (!record_answers(result, &error)) say_error(&error);
        }
    }
    if (args_has(args, "json"))
        json_print_results(results);
    else if (args_has(args, "quiet"))
        results_print_answers(results);
    else
        results_print_run(results);
    if (args_has(args, "quiet")) remarks_say_wrong(results);
    remarks_say(results, args_has(args, "quiet"));
    ExitStatus status =
        args_has(args, "submit") ? submit_results(&context, results) : results_exit_status(results);
    return (int)(status > error.status ? status : error.status);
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
            OPTION_CASE,
            OPTION_VARIANT,
            OPTION_PARAM,
            OPTION_TIMEOUT,
            OPTION_MEMORY,
            OPTION_SANITIZE,
            {"record", NULL, "store the answers in the case, for 'aoc test'"},
            {"submit", NULL, "send the answer, as 'aoc submit' does"},
            OPTION_WAIT,
            OPTION_FORCE,
            OPTION_OFFLINE,
            {"quiet", NULL, "print only the answers"},
            OPTION_JSON,
            {0},
        },
    .run = run,
};
