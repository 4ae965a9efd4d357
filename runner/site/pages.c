#include "site/pages.h"

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "site/client.h"
#include "site/fetched.h"
#include "site/inputs.h"
#include "workspace/answers.h"
#include "workspace/events.h"
#include "workspace/guesses.h"

static bool read_saved(const char *path, Page *page, Error *error) {
    Str text;
    return file_read_text(path, &text, error) &&
           (page_parse(text, page, error) || error_at(error, path, 0, "%s", error->message));
}

static bool is_behind(const Workspace *workspace, PuzzleId id, const Page *page) {
    if (!site_has_cookie()) return false;
    if (page->logged_out) return true;
    Case own = case_of_user(workspace, id, OWN_CASE);
    if (!case_read(&own, &(Error){0})) return false;
    for (int i = 0; i < 2; i++)
        if (own.expected[i].trust == TRUST_ACCEPTED && !page->parts[i].answer.data) return true;
    return false;
}

static bool download(const Site *site, PuzzleId id, const char *path, Page *page, Error *error) {
    Reply reply;
    if (!site_get(site, text_format("/%d/day/%d", id.year, id.day), &reply, error) ||
        !page_parse(reply.body, page, error))
        return false;
    if (page->logged_out && site->cookie.value) return site_logged_out(site, error);
    return file_write(path, reply.body, error);
}

// The public page never takes the place of the user's own.
static bool open_site(Site *site, bool needs_cookie, Error *error) {
    return needs_cookie || site_has_cookie() ? site_open(site, error)
                                             : site_open_as(site, (Cookie){0}, error);
}

static bool fetch(const Workspace *workspace, PuzzleId id, bool needs_cookie, Page *page,
                  Error *error) {
    if (!events_check_open(workspace, id, error)) return false;
    const char *path = cases_page_path(workspace, id);
    bool was_there = file_exists(path);
    Site site;
    bool fetched = open_site(&site, needs_cookie, error);
    if (fetched) {
        // Another process may have fetched it while this one waited for its turn.
        fetched =
            (!was_there && read_saved(path, page, error)) || download(&site, id, path, page, error);
        site_close(&site);
    }
    return fetched || site_failed(error, "fetch the page of", puzzle_id_text(id));
}

static bool has_news(const Page *page, const Case *own, bool is_final_day) {
    for (int i = 0; i < 2; i++)
        if (page->parts[i].answer.data && own->expected[i].trust != TRUST_ACCEPTED) return true;
    return is_final_day && page->complete && !guesses_has_last_star(own);
}

// A page says nothing of the input that its answers are for, so look for signs that it is another.
static bool fits_input(const Page *page, const Case *own) {
    bool known_elsewhere = true;
    for (int part = 1; part <= 2; part++) {
        Str answer = page->parts[part - 1].answer;
        Expected held = own->expected[part - 1];
        if (!answer.data) continue;
        if (held.trust == TRUST_ACCEPTED) return str_eq(held.text, answer);
        if (guesses_objection(own, part, answer)) return false;
        known_elsewhere &= answers_accepted_elsewhere(own, part, answer);
    }
    return !known_elsewhere;
}

static bool record(const Page *page, Case *own, bool is_final_day, Error *error) {
    int lock;
    if (!case_begin_edit(own, &lock, error)) return false;
    for (int part = 1; part <= 2; part++) {
        Str answer = page->parts[part - 1].answer;
        if (answer.data) answers_set(own, part, (Expected){TRUST_ACCEPTED, answer});
    }
    if (is_final_day && page->complete) guesses_set_last_star(own);
    return case_commit_edit(own, lock, error);
}

static bool learn_from(const Workspace *workspace, PuzzleId id, const Page *page, bool is_fresh,
                       Error *error) {
    Case own = case_of_user(workspace, id, OWN_CASE);
    if (!page->parts[0].answer.data || (!is_fresh && !file_exists(own.path))) return true;
    if ((is_fresh && !site_fetch_input(workspace, id, error)) || !case_read(&own, error))
        return false;
    if (fetched_differs(id, &own) || !fits_input(page, &own))
        return !is_fresh || error_set(error, EXIT_SITE,
                                      "they seem to be for another input than %s; if you have "
                                      "edited it or changed accounts, "
                                      "run 'aoc fetch %s --force'",
                                      path_shown(own.path), puzzle_id_text(id));
    bool is_final_day = events_is_final_day(workspace, id);
    return !has_news(page, &own, is_final_day) || record(page, &own, is_final_day, error);
}

bool pages_load(const Workspace *workspace, PuzzleId id, Freshness freshness, Page *page,
                Error *error) {
    const char *path = cases_page_path(workspace, id);
    if (id.name) return events_check_exists(workspace, id, error);
    if (freshness == PAGE_SAVED && !file_exists(path))
        return error_set(error, EXIT_SITE, "the page of %s has not been saved", puzzle_id_text(id));
    bool is_saved = read_saved(path, page, error), is_fresh = false;
    if (freshness == PAGE_SAVED && !is_saved) return false;

    if (freshness == PAGE_FRESH || !is_saved ||
        (freshness == PAGE_CURRENT && is_behind(workspace, id, page))) {
        Page fresh;
        is_fresh = fetch(workspace, id, is_saved && !page->logged_out, &fresh, error);
        if (is_fresh)
            *page = fresh;
        else if (freshness == PAGE_FRESH || !is_saved)
            return false;
        else
            say_warning("the saved page is out of date; %s", error_text(error));
    }
    Error trouble;
    if (!learn_from(workspace, id, page, is_fresh, &trouble))
        say_warning("the answers on the page were not recorded: %s", error_text(&trouble));
    return true;
}
