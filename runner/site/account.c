#include "site/account.h"

#include "base/say.h"
#include "base/text.h"
#include "page/html.h"
#include "site/client.h"
#include "site/pace.h"

enum { USUAL_LEAD_MS = 1000, MOST_LEAD_S = 600 };

// The site's date is rounded down and was taken before now, so this never falls short.
static int64_t clock_lead_ms(int64_t date) {
    int64_t now_ms = events_now_ms();
    bool credible = date <= now_ms / 1000 && date >= now_ms / 1000 - MOST_LEAD_S;
    return credible ? now_ms - date * 1000 : USUAL_LEAD_MS;
}

static bool ask(const Site *site, Account *account, Error *error) {
    Reply reply;
    const Html *root;
    if (!site_get(site, "/settings", &reply, error) || !html_parse(reply.body, &root, error))
        return false;
    if (html_is_logged_out(root)) return site_logged_out(site, error);
    *account = (Account){html_user(root), clock_lead_ms(reply.head.date)};
    return account->name.data || error_set(error, EXIT_SITE, "the page names no user");
}

bool account_check(const Cookie *cookie, Account *account, Error *error) {
    Site site;
    bool good = cookie ? site_open_as(&site, *cookie, error) : site_open(&site, error);
    if (good) {
        good = ask(&site, account, error);
        site_close(&site);
    }
    return good || site_failed(error, "check", "the cookie");
}

bool account_await_unlock(const Workspace *workspace, PuzzleId id, Error *error) {
    if (!events_check_exists(workspace, id, error)) return false;
    int64_t left = events_unlock(id) - events_now();
    if (left <= 0) return true;
    Account account = {0};
    if (!account_check(NULL, &account, error)) return false;
    say("Logged in as %s. Waiting %s for %s.", account.name.data, events_span(left),
        puzzle_id_text(id));
    pace_count_down(events_unlock(id) * 1000 + account.clock_lead_ms,
                    text_format("%s unlocks", puzzle_id_text(id)));
    return true;
}
