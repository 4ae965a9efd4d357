#include "page/calendar.h"

#include "page/html.h"

static int day_of(const Html *link) {
    for (Str rest = link->classes; rest.len > 0;) {
        Str name = str_cut(&rest, " ");
        int64_t day;
        if (str_skip(&name, "calendar-day") && str_to_int(name, &day) && day >= 1 &&
            day <= LAST_DAY)
            return (int)day;
    }
    return 0;
}

// Every day has both of its asterisks in the page, won or not; only the classes tell.
static int stars_of(const Html *link) {
    return html_has_class(link, "calendar-verycomplete")
               ? 2
               : html_has_class(link, "calendar-complete");
}

bool calendar_parse(Str bytes, Calendar *calendar, Error *error) {
    const Html *root;
    if (!html_parse(bytes, &root, error)) return false;
    *calendar = (Calendar){html_user(root)};
    bool perfect = html_find(root, "pre", "calendar-perfect");
    bool found = perfect || html_find(root, "pre", "calendar");
    for (int day = 1; perfect && day <= LAST_DAY; day++) calendar->stars[day] = 2;

    HtmlList links = html_find_all(root, "a", NULL);
    vec_each(link, &links) {
        int day = day_of(*link);
        if (day && stars_of(*link) > calendar->stars[day]) calendar->stars[day] = stars_of(*link);
        found |= day > 0;
    }
    return found || error_set(error, EXIT_SITE, "the page has no calendar in it");
}
