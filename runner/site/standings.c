#include "site/standings.h"

#include <stdlib.h>
#include <sys/time.h>

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "site/client.h"
#include "workspace/events.h"

typedef struct {
    const char *what;   // for messages
    const char *path;   // on the site
    const char *file;   // whose time of change is that of the reply
    int64_t good_for_s; // in this time the site is not asked again
    const char *redirect_means;
    bool (*parse)(Str bytes, void *result, Error *error);
    void *result;
} Standing;

static bool read_kept(const Standing *standing, int64_t *age_s) {
    Str bytes;
    *age_s = llabs(events_now() - file_stamp(standing->file).modified_ns / 1000000000);
    return file_read(standing->file, &bytes, &(Error){0}) &&
           standing->parse(bytes, standing->result, &(Error){0});
}

static bool is_recent(const Standing *standing, int64_t *age_s) {
    return standing->good_for_s && read_kept(standing, age_s) && *age_s < standing->good_for_s;
}

static void keep(const Standing *standing, Str bytes) {
    Error error;
    struct timeval now = {events_now()};
    if (file_write_private(standing->file, bytes, &error))
        utimes(standing->file, (struct timeval[]){now, now});
    else
        say_warning("%s", error_text(&error));
}

static bool download(const Site *site, const Standing *standing, Reply *reply, Error *error) {
    if (!site_get(site, standing->path, reply, error))
        return reply->head.status / 100 == 3 && standing->redirect_means
                   ? cookie_blame(&site->cookie, standing->redirect_means, error)
                   : false;
    if (reply->head.is_html && str_contains(reply->body, ">[Log In]<"))
        return site_logged_out(site, error);
    if (!standing->parse(reply->body, standing->result, error)) return false;
    keep(standing, reply->body);
    return true;
}

static bool ask_site(const Standing *standing, Reply *reply, int64_t *age_s, Error *error) {
    Site site;
    if (!site_open(&site, error)) return false;
    // Another process may have fetched it while this one waited for its turn.
    bool loaded = is_recent(standing, age_s);
    if (!loaded) {
        loaded = download(&site, standing, reply, error);
        *age_s = -1;
    }
    site_close(&site);
    return loaded;
}

static bool load(const Standing *standing, int year, bool offline, int64_t *age_s, Error *error) {
    int64_t left = events_unlock((PuzzleId){year, 1}) - events_now();
    if (left > 0 && year > events_latest_year() + 1)
        return error_set(error, EXIT_SITE, "the event of %d begins in %s", year, events_span(left));
    if (offline)
        return read_kept(standing, age_s) ||
               error_set(error, EXIT_SITE, "%s has not been saved", standing->what);
    Reply reply = {0};
    if (is_recent(standing, age_s) || ask_site(standing, &reply, age_s, error)) return true;
    site_failed(error, "fetch", standing->what);
    if (reply.head.status || !read_kept(standing, age_s)) return false;
    say_warning("%s", error_text(error));
    return true;
}

static bool parse_calendar(Str bytes, void *calendar, Error *error) {
    return calendar_parse(bytes, calendar, error);
}

bool standings_calendar(int year, bool offline, Calendar *calendar, int64_t *age_s, Error *error) {
    Standing standing = {
        .what = text_format("the calendar of %d", year),
        .path = text_format("/%d", year),
        .file = text_format("%s/%d/calendar.html", path_state(), year),
        .parse = parse_calendar,
        .result = calendar,
    };
    return load(&standing, year, offline, age_s, error);
}

static bool parse_leaderboard(Str bytes, void *board, Error *error) {
    return leaderboard_parse(bytes, board, error);
}

bool standings_leaderboard(int year, int64_t id, bool offline, Leaderboard *board, int64_t *age_s,
                           Error *error) {
    long long number = id;
    Standing standing = {
        .what = text_format("leaderboard %lld of %d", number, year),
        .path = text_format("/%d/leaderboard/private/view/%lld.json", year, number),
        .file = text_format("%s/%d/leaderboard-%lld.json", path_state(), year, number),
        .good_for_s = LEADERBOARD_GAP_S,
        .redirect_means = "you are not a member of it, or the cookie has expired ('aoc login "
                          "--check' tells which)",
        .parse = parse_leaderboard,
        .result = board,
    };
    return load(&standing, year, offline, age_s, error);
}
