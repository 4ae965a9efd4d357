// Each run is a fork, so that a save can simply end it, and nothing that goes wrong in it ends the
// watch.
#include <signal.h>
#include <stdio.h>
#include <time.h>

#include "base/process.h"
#include "base/terminal.h"
#include "cli/choose_case.h"
#include "cli/commands.h"
#include "cli/saves.h"
#include "cli/solve.h"
#include "cli/stop.h"
#include "report/remarks.h"
#include "report/results.h"
#include "workspace/input.h"

static bool blocks(const Result *result) {
    result_each_part(part, result) {
        if (status_failed(part->status) && !part_is_doubted(part)) return true;
    }
    return false;
}

static Result run_example(const Context *context, const Module *module, Case *example,
                          SolveOptions options) {
    Error error;
    if (!case_read(example, &error))
        return solve_unstarted(module, example, &options, STATUS_ERROR, error);
    Parts answered = options.parts & case_answered_parts(example, TRUST_GUESSED);
    if (answered) options.parts = answered;
    options.params = (Params){0}; // those are for the real input
    return solve(context, module, example, &options);
}

static bool examples_pass(const Context *context, const Module *module,
                          const SolveOptions *options) {
    Cases cases = cases_of(&context->workspace, module);
    Results results = {0};
    bool passed = true;
    vec_each(example, &cases) {
        if (!case_is_example(example) || input_is_blank(example->path)) continue;
        vec_push(&results, run_example(context, module, example, *options));
        passed &= !blocks(&vec_last(&results));
    }
    results_print_test(results);
    remarks_say(results, true);
    if (results.len > 0)
        results_print_summary(passed ? "" : "The real input waits until the examples pass.",
                              passed);
    fflush(stdout);
    return passed;
}

static int run_once(const void *watching) {
    const Saves *saves = watching;
    char now[16];
    strftime(now, sizeof now, "%H:%M:%S", localtime(&(time_t){time(NULL)}));
    printf("%s%s\n", terminal_is(stdout) ? "\033[H\033[2J" : "\n",
           terminal_paint(stdout, STYLE_DIM,
                          str_format("%s  Watching for saves; Ctrl-C ends it.", now).data));
    fflush(stdout);

    Context context = select_context(saves->context->args);
    SolveOptions options = solve_options(&context, true);
    const Module *module = select_module(&context);
    saves_follow_build(saves, solve_program(&context, module, solve_build_kind(&options)));
    if (!examples_pass(&context, module, &options)) return EXIT_FAILED;

    Case subject;
    Error error;
    if (!choose_case(&context, module, &subject, &error)) stop(&error);
    Result result = solve(&context, module, &subject, &options);
    results_print_run((Results){&result, 1});
    remarks_say((Results){&result, 1}, false);
    return EXIT_FINE;
}

static int watch(const Args *args) {
    if (str_eq(args_text(args, "input", NULL), "-")) stop_usage("standard input cannot be watched");
    Context context = select_context(args);
    solve_options(&context, true); // a mistake in these ends the watch, not each run
    PuzzleId id = select_puzzles(&context).items[0];
    select_variants(&context, id);

    for (Saves saves = saves_start(&context, args->operands.len > 0 ? &id : NULL);;
         saves_settle(&saves)) {
        Process run;
        Error error;
        if (!process_fork(&run, run_once, &saves, &error)) stop(&error);
        saves_await(&saves);
        kill(run.pid, SIGTERM);
        process_wait(&run);
    }
}

const Command command_watch = {
    .name = "watch",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "run a day again on every save",
    .description = "On every save of the day, a header, lib/ or a case: builds, runs the examples\n"
                   "and test cases and, if they pass, the real input. A save interrupts a run.\n"
                   "Without a puzzle it follows whichever day you edit.",
    .options = (const Option[]){OPTION_YEAR,
                                OPTION_PART,
                                OPTION_INPUT,
                                OPTION_CASE,
                                OPTION_VARIANT,
                                OPTION_PARAM,
                                OPTION_TIMEOUT,
                                OPTION_MEMORY,
                                OPTION_SANITIZE,
                                OPTION_OFFLINE,
                                {0}},
    .run = watch,
};
