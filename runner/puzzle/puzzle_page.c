#include "puzzle/puzzle_page.h"

#include "base/say.h"
#include "puzzle/page_answers.h"
#include "site/inputs.h"
#include "site/pages.h"
#include "site/standings.h"
#include "workspace/events.h"

static bool lacks_accepted_answer(const Workspace *workspace, PuzzleId id, const Page *page) {
    Case own = case_of_user(workspace, id, OWN_CASE);
    if (!case_read(&own, &(Error){0})) return false;
    for (int i = 0; i < 2; i++)
        if (own.expected[i].trust == TRUST_ACCEPTED && !page->parts[i].answer.data) return true;
    return false;
}

// The calendar that `aoc stars` saved shows stars that were won in a browser.
static bool lacks_star(PuzzleId id, const Page *page) {
    Calendar calendar;
    int stars = page->complete ? 2 : page->part_count - 1;
    return stars < 2 && standings_calendar(id.year, true, &calendar, &(int64_t){0}, &(Error){0}) &&
           str_eq(calendar.user, page->user) && calendar.stars[id.day] > stars;
}

static bool is_out_of_date(const Workspace *workspace, PuzzleId id, const Page *page) {
    return page->logged_out || lacks_accepted_answer(workspace, id, page) || lacks_star(id, page);
}

static bool read_or_fetch(const Workspace *workspace, PuzzleId id, Freshness freshness, Page *page,
                          Error *error) {
    if (freshness == PAGE_SAVED) return pages_read_saved(workspace, id, page, error);
    if (freshness == PAGE_FRESH || !pages_read_saved(workspace, id, page, error))
        return pages_fetch(workspace, id, page, error);
    if (!site_has_cookie()) return true;
    if (freshness == PAGE_WITH_PART_TWO && page->part_count < 2)
        return pages_fetch(workspace, id, page, error);
    if (is_out_of_date(workspace, id, page) && !pages_fetch(workspace, id, page, error))
        say_warning("the saved page is out of date; %s", error_text(error));
    return true;
}

bool puzzle_page_load(const Workspace *workspace, PuzzleId id, Freshness freshness, Page *page,
                      Error *error) {
    if (id.name) return events_check_exists(workspace, id, error);
    if (!read_or_fetch(workspace, id, freshness, page, error)) return false;
    Error trouble;
    if (!page_answers_record(workspace, id, page, &trouble))
        say_warning("the answers on the page were not recorded: %s", error_text(&trouble));
    return true;
}
