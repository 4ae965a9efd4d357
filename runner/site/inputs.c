#include "site/inputs.h"

#include <aoc/utf8.h>
#include <unistd.h>

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "site/client.h"
#include "site/pace.h"
#include "workspace/events.h"
#include "workspace/input.h"

enum { RETRIES_AT_UNLOCK = 4 };

bool site_has_cookie(void) { return cookie_source() != NULL; }

// The inputs that were fetched on this machine, each as a line "2022/12 HASH". The site's lock
// guards the file.
static const char *list_path(void) { return path_join(path_state(), "fetched"); }

static Str read_list(void) {
    Str list = str_of("");
    file_read(list_path(), &list, &(Error){0});
    return list;
}

static Str line_of(PuzzleId id, const char *hash) {
    return str_format("%s %s", puzzle_id_text(id), hash);
}

static bool note_fetched(PuzzleId id, Str input, Error *error) {
    Str list = read_list(), line = line_of(id, input_hash(input));
    return str_contains(list, line) ||
           file_write(list_path(), str_format("%s%s\n", list.data, line.data), error);
}

bool site_input_differs(PuzzleId id, const Case *own) {
    Str list = read_list();
    return str_contains(list, line_of(id, "")) && !str_contains(list, line_of(id, own->hash));
}

static bool is_saved(const char *path) { return file_stamp(path).size > 0; }

static bool download(const Site *site, PuzzleId id, Reply *reply, Error *error) {
    if (!site_get(site, text_format("/%d/day/%d/input", id.year, id.day), reply, error))
        return false;
    if (str_contains(reply->body, "Puzzle inputs differ by user") ||
        str_contains(reply->body, ">[Log In]<"))
        return site_logged_out(site, error);
    if (reply->head.is_html)
        return error_set(error, EXIT_SITE, "the reply is a web page, not a puzzle input");
    Str text = utf8_from_file(reply->body);
    if (!input_check(NULL, text, error))
        return error_set(error, EXIT_SITE, "the reply is of no use: %s", error->message);
    return note_fetched(id, text, error);
}

static bool failed(PuzzleId id, Error *error) {
    return site_failed(error, "fetch the input of", puzzle_id_text(id));
}

static bool check_open(const Workspace *workspace, PuzzleId id, Error *error) {
    if (events_check_open(workspace, id, error)) return true;
    error->status = EXIT_SITE;
    return false;
}

static bool fetch_once(const Workspace *workspace, PuzzleId id, Reply *reply, Error *error) {
    *reply = (Reply){0};
    const char *path = case_of_user(workspace, id, OWN_CASE).path;
    if (is_saved(path)) return true;
    if (!check_open(workspace, id, error)) return false;
    Site site;
    if (!site_open(&site, error)) return failed(id, error);
    // Another process may have fetched it while this one waited for the lock.
    bool saved = is_saved(path) ||
                 (download(&site, id, reply, error) && file_write(path, reply->body, error));
    site_close(&site);
    return saved || failed(id, error);
}

bool site_fetch_input(const Workspace *workspace, PuzzleId id, Error *error) {
    return fetch_once(workspace, id, &(Reply){0}, error);
}

bool site_fetch_new_input(const Workspace *workspace, PuzzleId id, Error *error) {
    Reply reply;
    for (int retry = 0; !fetch_once(workspace, id, &reply, error); retry++) {
        if (reply.head.status != 404 || retry == RETRIES_AT_UNLOCK) return false;
        pace_count_down(events_now_ms() + (pace_gap_ms() << retry),
                        "the site says that it is too early; trying again");
    }
    return true;
}

// Saves the old input, if it differs, as a case with its answers.
static bool keep_old(const Workspace *workspace, PuzzleId id, Str fresh, const char **old_path,
                     Error *error) {
    const char *path = cases_input_path(workspace, id);
    Str old = {0};
    if (is_saved(path) && !file_read(path, &old, error)) return false;
    Str text = utf8_from_file(old); // the copy keeps the bytes
    if (old.len == 0 || str_eq(text, utf8_from_file(fresh))) return true;
    const char *name = text_format(OWN_CASE "-%s", input_hash(text));
    Case kept = case_of_user(workspace, id, name);
    *old_path = kept.path;
    unlink(cases_page_path(workspace, id)); // it shows the other account's answers
    return file_create(kept.path, old, &(bool){false}, error) &&
           case_copy_answers(case_of_user(workspace, id, OWN_CASE), kept, error);
}

bool site_refetch_input(const Workspace *workspace, PuzzleId id, const char **old_path,
                        Error *error) {
    *old_path = NULL;
    if (!check_open(workspace, id, error)) return false;
    Site site;
    if (!site_open(&site, error)) return failed(id, error);
    Reply reply;
    bool saved = download(&site, id, &reply, error) &&
                 keep_old(workspace, id, reply.body, old_path, error) &&
                 file_write(cases_input_path(workspace, id), reply.body, error);
    site_close(&site);
    return saved || failed(id, error);
}
