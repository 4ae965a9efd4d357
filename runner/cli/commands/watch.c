// Each run is a fork, so that a save can simply end it, and nothing that goes wrong in it ends the
// watch.
#include <signal.h>
#include <stdio.h>
#include <time.h>

#include "base/process.h"
#include "base/terminal.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/solving.h"
#include "cli/stop.h"
#include "report/remarks.h"
#include "report/results.h"
#include "solve/saves.h"
#include "solve/test.h"

typedef struct {
    const Args *args;
    Saves saves;
} Watch;

static bool show_examples(Results results) {
    bool passed = test_tally(results).failed == 0;
    results_print_test(results);
    remarks_say(results, true);
    if (results.len > 0)
        results_print_summary(passed ? "" : "The real input waits until the examples pass.",
                              passed);
    fflush(stdout);
    return passed;
}

static int run_once(const void *watching) {
    const Watch *watch = watching;
    char now[16];
    strftime(now, sizeof now, "%H:%M:%S", localtime(&(time_t){time(NULL)}));
    printf("%s%s\n", terminal_is(stdout) ? "\033[H\033[2J" : "\n",
           terminal_paint(stdout, STYLE_DIM,
                          text_format("%s  Watching for saves; Ctrl-C ends it.", now)));
    fflush(stdout);

    Context context = select_context(watch->args);
    const Workspace *workspace = &context.workspace;
    SolveOptions options = solve_options_bounded(workspace, solving_options(&context));
    Build build = solving_build(&context, select_module(&context), options.build);
    saves_follow_build(&watch->saves, build.program);
    Results results = {0};
    Cases examples = test_examples_of(workspace, &build.module);
    vec_each(example, &examples)
        vec_push(&results, test_example(workspace, &build, example, options));
    if (show_examples(results)) {
        Case input_case = solving_case(&context, &build.module);
        Result result = solve(workspace, &build, &input_case, &options);
        results_print_run((Results){&result, 1});
        remarks_say((Results){&result, 1}, false);
        vec_push(&results, result);
    }
    remarks_say_warnings(results_warnings(results));
    return EXIT_FINE;
}

static int watch(const Args *args) {
    if (str_eq(args_text(args, OPT_INPUT, NULL), "-"))
        stop_usage("standard input cannot be watched");
    Context context = select_context(args);
    solving_options(&context); // a mistake in these ends the watch, not each run
    PuzzleId id = select_module(&context)->id;
    SavesOptions options = {context.catalogue.year, args_has(args, OPT_YEAR),
                            args->operands.len > 0 ? &id : NULL, args_text(args, OPT_INPUT, NULL)};
    Watch watch = {args};
    Error error;
    if (!saves_start(&context.workspace, options, &watch.saves, &error)) stop(&error);

    for (;; saves_settle(&watch.saves)) {
        Process run;
        if (!process_fork(&run, run_once, &watch, &error)) stop(&error);
        saves_await(&watch.saves);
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
                                OPTION_CHECKS,
                                OPTION_NO_CHECKS,
                                OPTION_SANITIZE,
                                OPTION_OFFLINE,
                                {0}},
    .run = watch,
};
