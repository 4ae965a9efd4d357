#include "standings/leaderboard.h"

#include <unistd.h>

#include "base/file.h"
#include "base/say.h"
#include "cli/commands.h"
#include "cli/prompt.h"
#include "cli/select.h"
#include "cli/stop.h"
#include "report/leaderboard.h"
#include "site/standings.h"
#include "workspace/events.h"

static Str read_link(void) {
    if (isatty(STDIN_FILENO)) return prompt_secret("Paste the link (it will not show): ");
    Str text;
    Error error;
    if (!file_read_text("-", &text, &error)) stop(&error);
    return text;
}

// An operand may hold a key, so no message repeats one.
static BoardLink chosen_link(const Args *args) {
    BoardLink link = {0};
    if (args->operands.len == 0) return link;
    if (args->operands.len > 1) stop_usage("name one leaderboard; a day goes after --day");
    const char *operand = args->operands.items[0];
    if (!leaderboard_parse_link(str_eq(operand, "-") ? read_link() : str_of(operand), &link))
        stop_usage("that is neither a private leaderboard's number, nor its address "
                   "(…/2022/leaderboard/private/view/123456), nor its read-only link");
    return link;
}

static void say_age(int64_t age_s) {
    if (age_s >= LEADERBOARD_GAP_S)
        say("This was saved %s ago.", events_span(age_s));
    else if (age_s >= 0)
        say("This was saved %s ago; the site may be asked again in %s.", events_span(age_s),
            events_span(LEADERBOARD_GAP_S - age_s));
}

static int leaderboard(const Args *args) {
    vec_each(option, &args->options) {
        if (str_contains(option->value, "view_key")) // the usual message would repeat it
            stop_usage("--%s needs a number before the link", option_name(option->id));
    }
    Context context = select_context(args);
    LeaderboardOptions options = {
        .link = chosen_link(args),
        .year = args_has(args, OPT_YEAR) ? context.catalogue.year : 0,
        .default_year = context.catalogue.year,
        .day = (int)args_int(args, OPT_DAY, 1, LAST_DAY, 0),
        .offline = args_has(args, OPT_OFFLINE),
    };
    LoadedBoard board;
    Error error;
    if (!leaderboard_load(&context.workspace, options, &board, &error)) stop(&error);

    PuzzleId day = {board.year, options.day};
    if (!options.link.id) say("Leaderboard %lld of %d", (long long)board.id, board.year);
    if (args_has(args, OPT_JSON))
        leaderboard_print_json(board.members, board.id, day);
    else if (options.day)
        leaderboard_print_day(board.members, day);
    else
        leaderboard_print(board.members, events_days(&context.workspace, board.year));
    say_age(board.age_s);
    return EXIT_FINE;
}

const Command command_leaderboard = {
    .name = "leaderboard",
    .operands = "[ID|ADDRESS|-]",
    .most_operands = -1,
    .summary = "show a private leaderboard",
    .description = "Shows a private leaderboard, by default the last one, with * for a day with\n"
                   "both stars and + for one. Name it by its number, its address or its read-only\n"
                   "link, which needs no cookie; - reads that from standard input. The site is\n"
                   "asked at most every 15 minutes.",
    .options =
        (const Option[]){
            {OPT_DAY, "N", "each member's times on that day"},
            {OPT_YEAR, "YEAR", "the event"},
            OPTION_JSON,
            OPTION_OFFLINE,
            {0},
        },
    .run = leaderboard,
};
