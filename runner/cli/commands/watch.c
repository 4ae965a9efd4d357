#include "cli/watch/watch.h"
#include "cli/commands.h"
#include "cli/solving.h"
#include "cli/stop.h"

static int watch(const Args *args) {
    if (str_eq(args_text(args, OPT_INPUT, NULL), "-"))
        stop_usage("standard input cannot be watched");
    args_exclude(args, OPT_INPUT, OPT_CASE);
    Context context = select_context(args);
    solving_options(&context); // a mistake in these ends the watch, not each run
    PuzzleId id = select_module(&context)->id;
    watch_loop(&context,
               (SavesOptions){context.catalogue.year, args_has(args, OPT_YEAR),
                              args->operands.len > 0 ? &id : NULL, args_text(args, OPT_INPUT, NULL),
                              args_text(args, OPT_CASE, NULL)});
    return EXIT_FINE;
}

const Command command_watch = {
    .name = "watch",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "run a day again on every save",
    .description = "On every save of the day, a header, lib/ or a case: builds, runs the examples\n"
                   "and test cases and, if they pass, the real input. A save interrupts a run.\n"
                   "Without a puzzle it follows whichever day you edit. On a terminal, s submits,\n"
                   "r runs again, e runs only the examples, p shows the puzzle and q quits.",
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
