#include "puzzle/page_answers.h"

#include "base/file.h"
#include "base/path.h"
#include "site/fetched.h"
#include "site/inputs.h"
#include "workspace/answers.h"
#include "workspace/events.h"
#include "workspace/history.h"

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

bool page_answers_record(const Workspace *workspace, PuzzleId id, const Page *page, Error *error) {
    Case own = case_of_user(workspace, id, OWN_CASE);
    if (!page->parts[0].answer.data || (!page->is_fresh && !file_exists(own.path))) return true;
    if (page->is_fresh && !site_fetch_input(workspace, id, error)) return false;
    if (!case_read(&own, error)) return false;
    if (fetched_differs(id, &own) || !fits_input(page, &own))
        return !page->is_fresh ||
               error_set(error, EXIT_SITE,
                         "they seem to be for another input than %s; if you have edited it or "
                         "changed accounts, run 'aoc fetch %s --force'",
                         path_shown(own.path), puzzle_id_text(id));
    bool has_last_star = page->complete && events_is_final_day(workspace, id);
    return is_recorded(page, &own, has_last_star) || record(page, &own, has_last_star, error);
}
