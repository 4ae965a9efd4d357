#include "site/client.h"

#include <unistd.h>

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "site/address.h"
#include "site/contact.h"
#include "site/pace.h"
#include "workspace/events.h"

enum { TIMEOUT_MS = 30000 };

static bool is_offline;

void site_go_offline(void) { is_offline = true; }

static bool check_online(Error *error) {
    return !is_offline || error_set(error, EXIT_SITE, "--offline forbids contacting the site");
}

bool site_open_as(Site *site, Cookie cookie, Error *error) {
    site->cookie = cookie;
    return check_online(error) && contact_user_agent(&site->user_agent, error) &&
           file_lock(path_state(), &site->lock, error);
}

bool site_open(Site *site, Error *error) {
    Cookie cookie;
    if (!check_online(error) || !cookie_load(&cookie, error)) return false;
    if (!cookie.value)
        return error_set(error, EXIT_SITE,
                         "there is no session cookie: run 'aoc login', or set AOC_SESSION");
    return site_open_as(site, cookie, error);
}

void site_close(const Site *site) { close(site->lock); }

bool site_logged_out(const Site *site, Error *error) {
    return cookie_blame(&site->cookie,
                        "the site does not accept the cookie, which may have expired", error);
}

static bool explain_status(const Site *site, const WireHead *head, Error *error) {
    int status = (int)head->status;
    const char *fault = text_format("the site answered with status %d", status);
    if (status == 404) {
        fault =
            "the site has no such page, or not yet (status 404); is this machine's clock right?";
    } else if (status == 429) {
        fault = text_format("the site asks for fewer requests (status 429): try again in %s",
                            head->retry_after_s > 0 ? events_span(head->retry_after_s) : "a while");
    } else if (status == 500) {
        return cookie_blame(&site->cookie,
                            "the site failed (status 500): try again later, though a bad cookie "
                            "has this effect too",
                            error);
    } else if (status > 500) {
        fault = text_format("the site is in trouble (status %d): try again later", status);
    } else if (site->cookie.value && (status / 100 == 3 || status == 400 || status == 401)) {
        fault = text_format(
            "the site does not accept the cookie, which may have expired (status %d)", status);
        return cookie_blame(&site->cookie, fault, error);
    }
    return error_set(error, EXIT_SITE, "%s", fault);
}

static bool send_request(const Site *site, SiteRequest request, Reply *reply, Error *error) {
    *reply = (Reply){0};
    request.site = address_of_site();
    request.cookie = site->cookie.value;
    request.user_agent = site->user_agent;
    request.timeout_ms = address_test_number("AOC_TIMEOUT_MS", TIMEOUT_MS);
    return pace_request(error) && transport_send(&request, reply, error) &&
           (reply->head.status == 200 || explain_status(site, &reply->head, error));
}

bool site_get(const Site *site, const char *path, Reply *reply, Error *error) {
    return send_request(site, (SiteRequest){.path = path}, reply, error);
}

bool site_post(const Site *site, const char *path, int part, Str answer, Reply *reply,
               Error *error) {
    SiteRequest request = {.path = path, .part = part, .answer = str_cstr(answer)};
    return send_request(site, request, reply, error);
}

bool site_failed(Error *error, const char *action, const char *what) {
    return error_set(error, EXIT_SITE, "cannot %s %s: %s", action, what, error_text(error));
}
