#include "workspace/events.h"

#include <time.h>

#include "base/machine.h"
#include "base/text.h"

enum { FIRST_SHORT_YEAR = 2025, SHORT_YEAR_DAYS = 12 };

static int64_t clock_shift_ms;

int64_t events_now_ms(void) { return machine_time_ns() / 1000000 + clock_shift_ms; }

void events_set_clock(int64_t now_ms) { clock_shift_ms += now_ms - events_now_ms(); }

int64_t events_now(void) { return events_now_ms() / 1000; }

int64_t events_unlock(PuzzleId id) {
    return timegm(
        &(struct tm){.tm_year = id.year - 1900, .tm_mon = 11, .tm_mday = id.day, .tm_hour = 5});
}

int events_latest_year(void) {
    int64_t now = events_now();
    int year = FIRST_YEAR;
    while (year < LAST_YEAR && events_unlock((PuzzleId){year + 1, 1}) <= now) year++;
    return year;
}

int events_days(const Workspace *workspace, int year) {
    int64_t days; // workspace_open() has checked its range
    if (str_to_int(ini_get(&workspace->ini, "days", text_format("%d", year)), &days))
        return (int)days;
    return year < FIRST_SHORT_YEAR ? LAST_DAY : SHORT_YEAR_DAYS;
}

PuzzleId events_newest(const Workspace *workspace, int year) {
    PuzzleId id = {year, events_days(workspace, year)};
    while (id.day > 1 && events_unlock(id) > events_now()) id.day--;
    return id;
}

PuzzleId events_next(const Workspace *workspace) {
    PuzzleId id = events_newest(workspace, events_latest_year());
    if (events_is_final_day(workspace, id)) return (PuzzleId){id.year + 1, 1};
    return (PuzzleId){id.year, id.day + 1};
}

bool events_check_exists(const Workspace *workspace, PuzzleId id, Error *error) {
    if (id.name)
        return error_set(error, EXIT_USAGE, "%s has no date, so it is not on the site", id.name);
    int days = events_days(workspace, id.year);
    if (id.day <= days) return true;
    const char *remedy =
        text_format("; if it has more, put '%d = %d' under [days] in aoc.ini", id.year, LAST_DAY);
    return error_set(error, EXIT_SITE, "there is no %s: that event has %d days%s",
                     puzzle_id_text(id), days, id.year > FIRST_SHORT_YEAR ? remedy : "");
}

bool events_check_open(const Workspace *workspace, PuzzleId id, Error *error) {
    if (!events_check_exists(workspace, id, error)) return false;
    int64_t left = events_unlock(id) - events_now();
    return left <= 0 ||
           error_set(error, EXIT_SITE,
                     "%s is still locked: it unlocks in %s, at 05:00 UTC on December "
                     "%d ('aoc fetch %s --wait' counts down)",
                     puzzle_id_text(id), events_span(left), id.day, puzzle_id_text(id));
}

const char *events_span(int64_t seconds) {
    long long minutes = seconds / 60, hours = minutes / 60, days = hours / 24;
    if (days > 0) return text_format("%lldd %lldh", days, hours % 24);
    if (hours > 0) return text_format("%lldh %02lldm", hours, minutes % 60);
    if (minutes > 0) return text_format("%lldm %02ds", minutes, (int)(seconds % 60));
    return text_format("%ds", (int)seconds);
}
