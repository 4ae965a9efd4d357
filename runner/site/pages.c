#include "site/pages.h"

#include "base/file.h"
#include "base/text.h"
#include "site/client.h"
#include "site/inputs.h"
#include "workspace/events.h"

bool pages_read_saved(const Workspace *workspace, PuzzleId id, Page *page, Error *error) {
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

bool pages_fetch(const Workspace *workspace, PuzzleId id, Page *page, Error *error) {
    if (!events_check_open(workspace, id, error)) return false;
    Page newest;
    bool was_saved = pages_read_saved(workspace, id, &newest, error);
    bool needs_cookie = site_has_cookie() || (was_saved && !newest.logged_out);
    Site site;
    bool fetched = needs_cookie ? site_open(&site, error) : site_open_as(&site, (Cookie){0}, error);
    if (fetched) {
        // Another process may have fetched it while this one waited for the lock.
        fetched = (!was_saved && pages_read_saved(workspace, id, &newest, error)) ||
                  download(&site, id, cases_page_path(workspace, id), &newest, error);
        site_close(&site);
    }
    if (!fetched) return site_failed(error, "fetch the page of", puzzle_id_text(id));
    *page = newest;
    page->is_fresh = true;
    return true;
}
