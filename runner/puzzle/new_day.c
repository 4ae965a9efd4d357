#include "puzzle/new_day.h"

#include <unistd.h>

#include "base/file.h"
#include "base/path.h"
#include "puzzle/examples.h"
#include "puzzle/puzzle_page.h"
#include "site/account.h"
#include "site/address.h"
#include "site/inputs.h"
#include "workspace/input.h"
#include "workspace/templates.h"

static bool create(const char *path, Str content, NewDay *day, Error *error) {
    bool created;
    if (!file_create(path, content, &created, error)) return false;
    if (created) vec_push(&day->made, path);
    return true;
}

// The lock keeps two processes from giving one day two source files.
static bool create_source(const Workspace *workspace, PuzzleId id, int year, const char *title,
                          NewDay *day, Error *error) {
    Str template;
    int lock;
    if (!templates_read_day(workspace, &template, error) ||
        !file_lock(path_join(workspace->root, "days"), &lock, error))
        return false;
    Catalogue catalogue = modules_discover(workspace, year);
    Modules existing = modules_of(&catalogue, id);
    if (existing.len > 0 && !existing.items[0].bundled &&
        existing.items[0].language != LANGUAGE_OTHER)
        day->kept = existing.items[0].path;
    template = templates_fill_url(template, id.name ? NULL : address_of_puzzle(id));
    Str source = templates_fill(template, id, title);
    bool exists = day->kept || create(path_join(workspace->root, templates_day_path(id, title)),
                                      source, day, error);
    close(lock);
    return exists;
}

static bool create_example(const Workspace *workspace, PuzzleId id, const Page *page, NewDay *day,
                           Error *error) {
    Case example = case_of_user(workspace, id, FIRST_EXAMPLE);
    bool was_blank = input_is_blank(example.path);
    Str ini;
    if (!templates_read("case.ini", &ini, error) || !create(example.path, str_of(""), day, error) ||
        !create(example.ini.path, ini, day, error) ||
        (page && !examples_guess(workspace, id, page, error)))
        return false;
    day->example_is_guess = was_blank && !input_is_blank(example.path);
    return true;
}

static bool fetch_input_and_page(const Workspace *workspace, PuzzleId id, bool has_waited,
                                 Page *page, NewDay *day, Error *error) {
    const char *input = case_of_user(workspace, id, OWN_CASE).path;
    bool was_there = file_stamp(input).size > 0;
    if (!(has_waited ? site_fetch_new_input : site_fetch_input)(workspace, id, error)) return false;
    if (!was_there) vec_push(&day->made, input);
    return puzzle_page_load(workspace, id, PAGE_CURRENT, page, error);
}

bool new_day_start(const Workspace *workspace, PuzzleId id, NewDayOptions options, NewDay *day,
                   Error *error) {
    *day = (NewDay){0};
    if (options.wait && !account_await_unlock(workspace, id, error)) return false;
    bool uses_site = !id.name && !options.offline && site_has_cookie();
    Page page;
    Error site_error;
    bool has_page = uses_site
                        ? fetch_input_and_page(workspace, id, options.wait, &page, day, &site_error)
                        : puzzle_page_load(workspace, id, PAGE_SAVED, &page, &site_error);
    const char *title = has_page ? page.title.data : NULL;
    if (!create_source(workspace, id, options.year, title, day, error) ||
        !create_example(workspace, id, has_page ? &page : NULL, day, error))
        return false;
    if (has_page || !uses_site) return true;
    *error = site_error;
    return false;
}
