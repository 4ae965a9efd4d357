#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "cli/commands.h"
#include "cli/select.h"
#include "cli/stop.h"
#include "puzzle/new_day.h"
#include "workspace/events.h"

// An event counts from a day before it begins, when people set up for it.
static int current_year(const Workspace *workspace) {
    const int day_s = 24 * 60 * 60;
    PuzzleId next = events_next(workspace);
    return events_unlock(next) - events_now() <= day_s ? next.year : events_latest_year();
}

static PuzzleId puzzle_to_start(const Context *context) {
    const Args *args = context->args;
    const char *operand = args->operands.len > 0 ? args->operands.items[0] : NULL;
    if (!operand && args_has(args, OPT_WAIT)) return events_next(&context->workspace);
    PuzzleId id = operand ? select_puzzle(context, operand)
                          : events_newest(&context->workspace, context->catalogue.year);
    if (id.name) return id;

    Error error;
    if (!events_check_exists(&context->workspace, id, &error)) stop(&error);
    int latest = current_year(&context->workspace);
    if (!str_contains(operand, "/") && !args_has(args, OPT_YEAR) && id.year < latest)
        say("This is %s, although the latest event is %d: for that, write %d/%d or change the year "
            "in aoc.ini.",
            puzzle_id_text(id), latest, latest, id.day);
    return id;
}

static void print_day(const NewDay *day, PuzzleId id) {
    if (day->kept) printf("kept  %s\n", terminal_line(str_of(path_shown(day->kept))));
    vec_each(path, &day->made) {
        printf("%s  %s\n", terminal_paint(stdout, STYLE_GREEN, "made"),
               terminal_line(str_of(path_shown(*path))));
    }
    if (day->example_is_guess)
        say("The example is a guess from the page; 'aoc examples %s' shows the choices.",
            puzzle_id_text(id));
}

static int new_day(const Args *args) {
    args_exclude(args, OPT_WAIT, OPT_OFFLINE);
    Context context = select_context(args);
    if (!context.workspace.root)
        stop_usage("this folder is not in a workspace: 'aoc init' makes one");
    PuzzleId id = puzzle_to_start(&context);
    NewDayOptions options = {args_has(args, OPT_WAIT), args_has(args, OPT_OFFLINE),
                             context.catalogue.year};
    NewDay day;
    Error error;
    bool succeeded = new_day_start(&context.workspace, id, options, &day, &error);
    print_day(&day, id);
    if (!succeeded) stop(&error);
    return EXIT_FINE;
}

const Command command_new = {
    .name = "new",
    .operands = "[PUZZLE]",
    .most_operands = 1,
    .summary = "start a day",
    .description = "Starts a day, by default the newest that has unlocked, from the workspace's\n"
                   "template.c, with an example case. With a cookie it also fetches the input,\n"
                   "the title and the example. Nothing is overwritten.",
    .options =
        (const Option[]){
            {OPT_WAIT, NULL, "count down to the unlock; with no puzzle, to the next one"},
            OPTION_YEAR,
            OPTION_OFFLINE,
            {0},
        },
    .run = new_day,
};
