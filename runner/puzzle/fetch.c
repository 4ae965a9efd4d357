#include "puzzle/fetch.h"

#include "base/file.h"
#include "base/text.h"
#include "site/account.h"
#include "site/inputs.h"
#include "workspace/input.h"

bool fetch_input(const Workspace *workspace, PuzzleId id, FetchOptions options, Fetched *fetched,
                 Error *error) {
    *fetched = (Fetched){FETCH_NEW, case_of_user(workspace, id, OWN_CASE).path};
    if (file_stamp(fetched->path).size == 0)
        return options.wait ? account_await_unlock(workspace, id, error) &&
                                  site_fetch_new_input(workspace, id, error)
                            : site_fetch_input(workspace, id, error);
    if (options.force && !site_refetch_input(workspace, id, &fetched->old_path, error))
        return false;
    fetched->outcome = fetched->old_path ? FETCH_REPLACED
                       : options.force   ? FETCH_UNCHANGED
                                         : FETCH_NOT_NEEDED;
    return true;
}

bool fetch_check_saved(const Workspace *workspace, PuzzleId id, Error *error) {
    const char *path = case_of_user(workspace, id, OWN_CASE).path;
    Str text;
    if (file_read_text(path, &text, error) && input_check(path, text, error)) return true;
    error->message =
        text_format("%s; 'aoc fetch %s --force' replaces it", error->message, puzzle_id_text(id));
    return false;
}
