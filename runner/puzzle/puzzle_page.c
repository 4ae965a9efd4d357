#include "puzzle/puzzle_page.h"

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "site/client.h"
#include "site/inputs.h"
#include "site/standings.h"
#include "workspace/answers.h"
#include "workspace/events.h"
#include "workspace/history.h"

static bool read_saved(const Workspace *workspace, PuzzleId id, Page *page, Error *error) {
    const char *path = cases_page_path(workspace, id);
    if (!file_exists(path))
        return error_set(error, EXIT_SITE, "the page of %s has not been saved", puzzle_id_text(id));
    Str text;
    return file_read_text(path, &text, error) &&
           (page_parse(text, page, error) || error_at(error, path, 0, "%s", error->message));
}

static bool download(const Site *site, PuzzleId id, const char *path, Page *page, Error *error) {
    Reply reply;
    if (!site_get(site, text_format("/%d/day/%d", id.year, id.day), &reply, error) ||
        !page_parse(reply.body, page, error))
        return false;
    if (page->logged_out && site->cookie.value) return site_logged_out(site, error);
    return file_write(path, reply.body, error);
}

// Without any cookie this gets the public page, which has only part 1 and never replaces the user's
// own. `*page` is changed only on success.
static bool fetch(const Workspace *workspace, PuzzleId id, Page *page, Error *error) {
    if (!events_check_open(workspace, id, error)) return false;
    Page newest;
    bool was_saved = read_saved(workspace, id, &newest, error);
    bool needs_cookie = site_has_cookie() || (was_saved && !newest.logged_out);
    Site site;
    bool fetched = needs_cookie ? site_open(&site, error) : site_open_as(&site, (Cookie){0}, error);
    if (fetched) {
        // Another process may have fetched it while this one waited for the lock.
        fetched = (!was_saved && read_saved(workspace, id, &newest, error)) ||
                  download(&site, id, cases_page_path(workspace, id), &newest, error);
        site_close(&site);
    }
    if (!fetched) return site_failed(error, "fetch the page of", puzzle_id_text(id));
    *page = newest;
    page->is_fresh = true;
    return true;
}

// A page does not say which input its answers are for, so look for signs that it is another.
static bool fits_input(const Page *page, const Case *own) {
    bool known_elsewhere = true;
    for (int part = 1; part <= 2; part++) {
        Str answer = page->parts[part - 1].answer;
        Expected stored = own->expected[part - 1];
        if (!answer.data) continue;
        if (stored.trust == TRUST_ACCEPTED) return str_eq(stored.text, answer);
        if (history_why_wrong(own, part, answer)) return false;
        known_elsewhere &= answers_accepted_elsewhere(own, part, answer);
    }
    return !known_elsewhere;
}

static bool is_recorded(const Page *page, const Case *own, bool has_last_star) {
    for (int i = 0; i < 2; i++)
        if (page->parts[i].answer.data && own->expected[i].trust != TRUST_ACCEPTED) return false;
    return !has_last_star || history_has_last_star(own);
}

static bool record(const Page *page, Case *own, bool has_last_star, Error *error) {
    int lock;
    if (!case_begin_edit(own, &lock, error)) return false;
    for (int part = 1; part <= 2; part++) {
        Str answer = page->parts[part - 1].answer;
        if (answer.data) answers_set(own, part, (Expected){TRUST_ACCEPTED, answer});
    }
    if (has_last_star) history_set_last_star(own);
    return case_commit_edit(own, lock, error);
}

// Answers are stored under the input's hash, so for a fresh page this fetches the input if need be.
// Nothing is recorded if they seem to be for another input; for a fresh page that is a failure.
static bool record_answers(const Workspace *workspace, PuzzleId id, const Page *page,
                           Error *error) {
    Case own = case_of_user(workspace, id, OWN_CASE);
    if (!page->parts[0].answer.data || (!page->is_fresh && !file_exists(own.path))) return true;
    if (page->is_fresh && !site_fetch_input(workspace, id, error)) return false;
    if (!case_read(&own, error)) return false;
    if (site_input_differs(id, &own) || !fits_input(page, &own))
        return !page->is_fresh ||
               error_set(error, EXIT_SITE,
                         "they seem to be for another input than %s; if you have edited it or "
                         "changed accounts, run 'aoc fetch %s --force'",
                         path_shown(own.path), puzzle_id_text(id));
    bool has_last_star = page->complete && events_is_final_day(workspace, id);
    return is_recorded(page, &own, has_last_star) || record(page, &own, has_last_star, error);
}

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
    if (freshness == PAGE_SAVED) return read_saved(workspace, id, page, error);
    if (freshness == PAGE_FRESH || !read_saved(workspace, id, page, error))
        return fetch(workspace, id, page, error);
    if (!site_has_cookie()) return true;
    if (freshness == PAGE_WITH_PART_TWO && page->part_count < 2)
        return fetch(workspace, id, page, error);
    if (is_out_of_date(workspace, id, page) && !fetch(workspace, id, page, error))
        say_warning("the saved page is out of date; %s", error_text(error));
    return true;
}

bool puzzle_page_load(const Workspace *workspace, PuzzleId id, Freshness freshness, Page *page,
                      Error *error) {
    if (id.name) return events_check_exists(workspace, id, error);
    if (!read_or_fetch(workspace, id, freshness, page, error)) return false;
    Error trouble;
    if (!record_answers(workspace, id, page, &trouble))
        say_warning("the answers on the page were not recorded: %s", error_text(&trouble));
    return true;
}
