#include "standings/stars.h"

#include "base/say.h"
#include "base/text.h"
#include "report/stars.h"
#include "site/standings.h"
#include "workspace/events.h"

static bool add_year(int year, bool offline, Stars *stars, Error *error) {
    Calendar calendar;
    int64_t age_s;
    if (!standings_calendar(year, offline, &calendar, &age_s, error)) return false;
    vec_push(&stars->calendars, calendar);
    if (age_s > stars->age_s) stars->age_s = age_s;
    return true;
}

static bool add_every_year(bool offline, Stars *stars, Error *error) {
    Words missing = {0};
    int latest = events_latest_year();
    for (int year = FIRST_YEAR; year <= latest; year++) {
        say_progress("%d of %d: the calendar of %d", year - FIRST_YEAR + 1, latest - FIRST_YEAR + 1,
                     year);
        if (add_year(year, offline, stars, error)) continue;
        if (!offline) return false;
        vec_push(&missing, text_format("%d", year));
    }
    say_clear_progress();
    if (stars->calendars.len == 0) return error_set(error, EXIT_SITE, "no calendar has been saved");
    if (missing.len > 0) say("Not saved, and so left out: %s.", words_join(missing, ", "));
    return true;
}

bool stars_load(const Workspace *workspace, StarsOptions options, Stars *stars, Error *error) {
    *stars = (Stars){.age_s = -1};
    if (options.readme && !stars_check_readme(workspace, error)) return false; // before any request
    bool loaded = options.year ? add_year(options.year, options.offline, stars, error)
                               : add_every_year(options.offline, stars, error);
    return loaded && (!options.readme || stars_update_readme(workspace, stars->calendars, error));
}
