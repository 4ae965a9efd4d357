#include "base/say.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/select.h"
#include "cli/stop.h"
#include "report/table.h"
#include "site/standings.h"
#include "workspace/events.h"

enum { NAME_COLUMNS = 30 };

static int64_t chosen_board(const Args *args) {
    int64_t id;
    if (args->operands.len == 0 || !str_to_int(str_of(args->operands.items[0]), &id) || id <= 0)
        stop_usage("name a private leaderboard by the number that ends its address, as in "
                   "'aoc leaderboard 123456'");
    return id;
}

static const char *marks_of(const Member *member, int days) {
    char *marks = arena_new(char, days + 1);
    for (int day = 1; day <= days; day++) marks[day - 1] = ".+*"[member->day_stars[day]];
    return marks;
}

// Each number starts above its day.
static const char *ruler_for(int days) {
    const char *ruler = "1";
    for (int day = 5; day <= days; day += 5) ruler = text_format("%-*s%d", day - 1, ruler, day);
    return ruler;
}

static const char *number_text(int64_t number) { return text_format("%lld", (long long)number); }

static void print_board(Leaderboard board, int days) {
    Table table = {.headings = {">Rank", "Name", ">Score", ">Stars", ruler_for(days)}};
    ptrdiff_t rank = 0;
    vec_each(member, &board) {
        if (member == board.items || member->score != member[-1].score)
            rank = member - board.items + 1;
        table_row(&table, {number_text(rank)},
                  {terminal_fit(terminal_line(member->name), NAME_COLUMNS), STYLE_BOLD},
                  {number_text(member->score)}, {number_text(member->stars)},
                  {marks_of(member, days), STYLE_YELLOW});
    }
    table_print(&table);
    if (board.len == 0) say("The leaderboard has no members.");
}

static int leaderboard(const Args *args) {
    int64_t id = chosen_board(args), age_s;
    Context context = select_context(args);
    int year = context.catalogue.year;
    Leaderboard board;
    Error error;
    if (!standings_leaderboard(year, id, args_has(args, OPT_OFFLINE), &board, &age_s, &error))
        stop(&error);
    print_board(board, events_days(&context.workspace, year));
    if (age_s >= LEADERBOARD_GAP_S)
        say("This was saved %s ago.", events_span(age_s));
    else if (age_s >= 0)
        say("This was saved %s ago; the site may be asked again in %s.", events_span(age_s),
            events_span(LEADERBOARD_GAP_S - age_s));
    return EXIT_FINE;
}

const Command command_leaderboard = {
    .name = "leaderboard",
    .operands = "ID",
    .most_operands = 1,
    .summary = "show a private leaderboard",
    .description = "Shows a private leaderboard that you are a member of, with * for a day with\n"
                   "both stars and + for one. The site is asked at most every 15 minutes.",
    .options = (const Option[]){{OPT_YEAR, "YEAR", "the event"}, OPTION_OFFLINE, {0}},
    .run = leaderboard,
};
