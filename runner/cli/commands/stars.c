#include <aoc/strbuf.h>

#include "base/say.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/select.h"
#include "cli/stop.h"
#include "report/table.h"
#include "site/standings.h"
#include "workspace/events.h"

enum { WEEK = 7 };

// From 0 for Monday. The first of January 1970 was a Thursday.
static int weekday_of(PuzzleId id) {
    return (int)((events_unlock(id) / (24 * 60 * 60) + 3) % WEEK);
}

static const char *cell_of(PuzzleId id, int stars) {
    static const TableCell MARKS[] = {{"..", STYLE_DIM}, {"*.", STYLE_CYAN}, {"**", STYLE_YELLOW}};
    const char *number = text_format("%2d", id.day);
    if (stars == 0 && events_unlock(id) > events_now())
        return text_format("%s   ", terminal_paint(stdout, STYLE_DIM, number));
    return text_format("%s %s", number,
                       terminal_paint(stdout, MARKS[stars].style, MARKS[stars].text));
}

static void print_calendar(const Calendar *calendar, int year, int days) {
    puts(
        terminal_paint(stdout, STYLE_DIM, "  Mon     Tue     Wed     Thu     Fri     Sat     Sun"));
    StrBuf week = {0};
    for (int blank = weekday_of((PuzzleId){year, 1}); blank > 0; blank--)
        strbuf_add(&week, "        ");
    for (PuzzleId id = {year, 1}; id.day <= days; id.day++) {
        strbuf_format(&week, "%s   ", cell_of(id, calendar->stars[id.day]));
        if (weekday_of(id) < WEEK - 1 && id.day < days) continue;
        printf("%.*s\n", STR_ARG(str_trim_end(strbuf_str(&week))));
        week.len = 0;
    }
}

static int chosen_year(const Context *context) {
    Words operands = context->args->operands;
    if (operands.len == 0) return context->catalogue.year;
    int year = puzzle_id_year(str_of(operands.items[0]));
    if (!year) stop_usage("'%s' is not a year from %d on", operands.items[0], FIRST_YEAR);
    return year;
}

static int stars(const Args *args) {
    Context context = select_context(args);
    int year = chosen_year(&context), days = events_days(&context.workspace, year), total = 0;
    Calendar calendar;
    int64_t age_s;
    Error error;
    if (!standings_calendar(year, args_has(args, OPT_OFFLINE), &calendar, &age_s, &error))
        stop(&error);

    for (int day = 1; day <= days; day++) total += calendar.stars[day];
    printf("%s has %d of the %d stars of %d.\n\n",
           terminal_paint(stdout, STYLE_BOLD, terminal_line(calendar.user)), total, 2 * days, year);
    print_calendar(&calendar, year, days);
    PuzzleId next = events_next(&context.workspace);
    if (next.year == year)
        printf("\nDay %d unlocks in %s.\n", next.day,
               events_span(events_unlock(next) - events_now()));
    if (age_s >= 0) say("This was saved %s ago.", events_span(age_s));
    return EXIT_FINE;
}

const Command command_stars = {
    .name = "stars",
    .operands = "[YEAR]",
    .most_operands = 1,
    .summary = "show your calendar",
    .description = "Shows the stars that the site has given you in a year.",
    .options = (const Option[]){{OPT_YEAR, "YEAR", "the same as the operand"}, OPTION_OFFLINE, {0}},
    .run = stars,
};
