#include "report/stars.h"

#include <aoc/strbuf.h>

#include "base/text.h"
#include "report/marked_table.h"
#include "report/table.h"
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

static const char WEEKDAYS[] = "  Mon     Tue     Wed     Thu     Fri     Sat     Sun";

static void print_weeks(const Calendar *calendar, int year, int days) {
    puts(terminal_paint(stdout, STYLE_DIM, WEEKDAYS));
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

const char *stars_marks(const int *stars, int days) {
    char *marks = arena_new(char, days + 1);
    for (int day = 1; day <= days; day++) marks[day - 1] = ".+*"[stars[day]];
    return marks;
}

const char *stars_ruler(int days) {
    const char *ruler = "1";
    for (int day = 5; day <= days; day += 5) ruler = text_format("%-*s%d", day - 1, ruler, day);
    return ruler;
}

static int count_stars(const Calendar *calendar, int days) {
    int total = 0;
    for (int day = 1; day <= days; day++) total += calendar->stars[day];
    return total;
}

static const char *user_of(const Calendar *calendar) {
    return terminal_paint(stdout, STYLE_BOLD, terminal_line(calendar->user));
}

void stars_print_calendar(const Workspace *workspace, const Calendar *calendar) {
    int year = calendar->year, days = events_days(workspace, year);
    printf("%s has %d of the %d stars of %d.\n\n", user_of(calendar), count_stars(calendar, days),
           2 * days, year);
    if (terminal_size(stdout).columns >= (int)strlen(WEEKDAYS))
        print_weeks(calendar, year, days);
    else
        printf("%s\n%s\n", terminal_paint(stdout, STYLE_DIM, stars_ruler(days)),
               terminal_paint(stdout, STYLE_YELLOW, stars_marks(calendar->stars, days)));
    PuzzleId next = events_next(workspace);
    if (next.year == year)
        printf("\nDay %d unlocks in %s.\n", next.day,
               events_span(events_unlock(next) - events_now()));
}

void stars_print_years(const Workspace *workspace, Calendars calendars) {
    Table table = {.headings = {"Year", ">Stars", stars_ruler(LAST_DAY)}};
    int total = 0, possible = 0;
    vec_each(calendar, &calendars) {
        int days = events_days(workspace, calendar->year), stars = count_stars(calendar, days);
        table_row(&table, {text_format("%d", calendar->year), STYLE_BOLD},
                  {text_format("%d of %d", stars, 2 * days)},
                  {stars_marks(calendar->stars, days), STYLE_YELLOW});
        total += stars;
        possible += 2 * days;
    }
    printf("%s has %d of the %d stars of these years.\n\n", user_of(&vec_last(&calendars)), total,
           possible);
    table_print(&table);
}

typedef struct {
    const Workspace *workspace;
    Calendars calendars;
} ReadmeUpdate;

static const char *readme_row(const Calendar *calendar, int days) {
    static const char *const MARKS[] = {"·", "☆", "★"};
    StrBuf row = {0};
    strbuf_format(&row, "| %d | %d |", calendar->year, count_stars(calendar, days));
    for (int day = 1; day <= days; day++)
        strbuf_format(&row, "%s%s", day % 5 == 1 ? " " : "", MARKS[calendar->stars[day]]);
    strbuf_add(&row, " |");
    return strbuf_str(&row).data;
}

// Reads the first two cells of a row, which an editor may have padded.
static bool read_row(Str row, int *year, int64_t *stars) {
    str_cut(&row, "|");
    *year = puzzle_id_year(str_trim(str_cut(&row, "|")));
    return *year && str_to_int(str_trim(str_cut(&row, "|")), stars) && *stars >= 0 &&
           *stars <= 2 * LAST_DAY;
}

static Words readme_table(Str old_table, const void *context) {
    const ReadmeUpdate *update = context;
    Words rows = {0}, lines = {0};
    int64_t total = 0, stars;
    vec_each(calendar, &update->calendars) {
        int days = events_days(update->workspace, calendar->year);
        vec_push(&rows, readme_row(calendar, days));
        total += count_stars(calendar, days);
    }
    str_each_line(line, old_table) {
        int year;
        bool is_kept = read_row(line, &year, &stars);
        vec_each(calendar, &update->calendars) is_kept &= calendar->year != year;
        if (!is_kept) continue;
        vec_push(&rows, str_cstr(str_trim(line)));
        total += stars;
    }
    words_sort(rows);
    words_add(&lines, "| Year | Stars | Days (★ both parts, ☆ part 1) |", "|---|--:|---|");
    words_extend(&lines, rows);
    words_add(&lines, text_format("| **Total** | **%lld** | |", (long long)total));
    return lines;
}

bool stars_check_readme(const Workspace *workspace, Error *error) {
    return marked_table_check((MarkedTable){marked_table_readme(workspace), "stars"}, error);
}

bool stars_update_readme(const Workspace *workspace, Calendars calendars, Error *error) {
    return marked_table_update((MarkedTable){marked_table_readme(workspace), "stars"}, readme_table,
                               &(ReadmeUpdate){workspace, calendars}, error);
}
