#include "standings/stars.h"

#include "base/say.h"
#include "cli/commands.h"
#include "cli/select.h"
#include "cli/stop.h"
#include "report/stars.h"
#include "workspace/events.h"

// 0 stands for all.
static int chosen_year(const Context *context) {
    const Args *args = context->args;
    args_exclude(args, OPT_ALL, OPT_YEAR);
    if (args->operands.len == 0) return args_has(args, OPT_ALL) ? 0 : context->catalogue.year;
    if (args_has(args, OPT_ALL)) stop_usage("give a year or --all, not both");
    int year = puzzle_id_year(str_of(args->operands.items[0]));
    if (!year) stop_usage("'%s' is not a year from %d on", args->operands.items[0], FIRST_YEAR);
    return year;
}

static int stars(const Args *args) {
    Context context = select_context(args);
    StarsOptions options = {chosen_year(&context), args_has(args, OPT_README),
                            args_has(args, OPT_OFFLINE)};
    Stars loaded;
    Error error;
    if (!stars_load(&context.workspace, options, &loaded, &error)) stop(&error);
    if (options.year)
        stars_print_calendar(&context.workspace, loaded.calendars.items);
    else
        stars_print_years(&context.workspace, loaded.calendars);
    if (loaded.age_s >= 0)
        say("%s saved %s ago.", options.year ? "This was" : "The oldest of these was",
            events_span(loaded.age_s));
    if (options.readme) say("Updated the table in README.md.");
    return EXIT_FINE;
}

const Command command_stars = {
    .name = "stars",
    .operands = "[YEAR]",
    .most_operands = 1,
    .summary = "show your calendar",
    .description = "Shows the stars that the site has given you in a year, or in every year.",
    .options =
        (const Option[]){
            {OPT_ALL, NULL, "every year, at one request each"},
            {OPT_YEAR, "YEAR", "the same as the operand"},
            {OPT_README, NULL, "rewrite the marked table in README.md"},
            OPTION_OFFLINE,
            {0},
        },
    .run = stars,
};
