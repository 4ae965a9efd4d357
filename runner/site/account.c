#include "site/account.h"

#include "base/say.h"
#include "base/text.h"
#include "page/html.h"
#include "site/client.h"
#include "site/pace.h"

// A clock runs ahead by drift alone, but lags by all the time that a virtual machine has slept.
// A date beyond these bounds is taken to be wrong itself.
enum { USUAL_LEAD_MS = 1000, MOST_LEAD_S = 600, MOST_LAG_S = 30 * 24 * 60 * 60 };

enum { NOTABLE_LAG_MS = 5000 };

// The site's date is rounded down and was taken before now, so the true lead is never greater.
static int64_t clock_lead_ms(int64_t date) {
    int64_t now_ms = events_now_ms(), lead_s = now_ms / 1000 - date;
    return lead_s <= MOST_LEAD_S && lead_s >= -MOST_LAG_S ? now_ms - date * 1000 : USUAL_LEAD_MS;
}

static bool fetch_account(const Site *site, Account *account, Error *error) {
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
        good = fetch_account(&site, account, error);
        site_close(&site);
    }
    return good || site_failed(error, "check", "the cookie");
}

bool account_await_unlock(const Workspace *workspace, PuzzleId id, Error *error) {
    if (!events_check_exists(workspace, id, error)) return false;
    if (events_unlock(id) <= events_now()) return true;
    Account account = {0};
    if (!account_check(NULL, &account, error)) return false;
    events_set_clock(events_now_ms() - account.clock_lead_ms);
    int64_t left = events_unlock(id) - events_now();
    if (account.clock_lead_ms <= -NOTABLE_LAG_MS)
        say("This machine's clock is %s behind the site's.",
            events_span(-account.clock_lead_ms / 1000));
    if (left <= 0) return true;
    say("Logged in as %s. Waiting %s for %s.", account.name.data, events_span(left),
        puzzle_id_text(id));
    pace_count_down(events_unlock(id) * 1000, text_format("%s unlocks", puzzle_id_text(id)));
    return true;
}
