#include "site/standings.h"

#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "site/client.h"
#include "workspace/events.h"

// A calendar or a leaderboard: exactly one of the two results is set.
typedef struct {
    const char *what; // for messages
    const char *path; // on the site
    const char *file; // the saved reply
    const char *key;  // of a read-only link, or NULL
    Calendar *calendar;
    Leaderboard *board;
} Source;

static bool parse(const Source *source, Str bytes, Error *error) {
    return source->board ? leaderboard_parse(bytes, source->board, error)
                         : calendar_parse(bytes, source->calendar, error);
}

// The time of these files is that of events_now(), so that it can be compared with it later.
static void write_dated(const char *path, Str bytes) {
    Error error;
    struct timeval now = {events_now()};
    if (file_write_private(path, bytes, &error))
        utimes(path, (struct timeval[]){now, now});
    else
        say_warning("%s", error_text(&error));
}

static int64_t age_of(const char *path) {
    return llabs(events_now() - file_stamp(path).modified_ns / 1000000000);
}

static bool read_saved(const Source *source, int64_t *age_s) {
    Str bytes;
    *age_s = age_of(source->file);
    return file_read(source->file, &bytes, &(Error){0}) && parse(source, bytes, &(Error){0});
}

static bool read_recent(const Source *source, int64_t *age_s) {
    return source->board && read_saved(source, age_s) && *age_s < LEADERBOARD_GAP_S;
}

// For a leaderboard, some statuses mean more than they do elsewhere.
static bool explain_refusal(const Site *site, const Source *source, int64_t status, Error *error) {
    if (source->key && (status / 100 == 3 || (status >= 400 && status <= 404)))
        return error_set(error, EXIT_SITE,
                         "the site does not accept the read-only link (status %d): give a new one, "
                         "or, if you are a member, the address without a key",
                         (int)status);
    if (status == 400)
        return error_set(error, EXIT_SITE,
                         "you are not a member of it (status 400): join it on the site, or ask "
                         "its owner for a read-only link");
    if (status / 100 != 3) return false;
    return cookie_blame(
        &site->cookie,
        "the cookie has expired, or you are not a member of it ('aoc login --check' "
        "tells which)",
        error);
}

// A failed request for a leaderboard counts towards the 15 minutes too. A file marks the request
// from before it is made, and holds a hash of the cookie or key, so that a new one can be tried at
// once. The mark is removed if the site was not reached, or if it answered with status 200.
static bool get_leaderboard(const Site *site, const Source *source, Reply *reply, Error *error) {
    const char *mark = text_format("%s.failed", source->file);
    Str asker = str_of(hash_hex(str_of(source->key ? source->key : site->cookie.value))), marked;
    int64_t left = LEADERBOARD_GAP_S - age_of(mark);
    if (left > 0 && file_read(mark, &marked, &(Error){0}) && str_eq(marked, asker))
        return error_set(error, EXIT_SITE,
                         "the last request for it failed, and the site may be asked again in %s",
                         events_span(left));
    write_dated(mark, asker);
    bool got = site_get(site, source->path, reply, error);
    if (got || !reply->head.was_sent) unlink(mark);
    return got || explain_refusal(site, source, reply->head.status, error);
}

static bool download(const Site *site, const Source *source, Reply *reply, Error *error) {
    if (!(source->board ? get_leaderboard(site, source, reply, error)
                        : site_get(site, source->path, reply, error)))
        return false;
    if (!source->key && reply->head.is_html && str_contains(reply->body, ">[Log In]<"))
        return site_logged_out(site, error);
    if (!parse(source, reply->body, error)) return false;
    write_dated(source->file, reply->body);
    return true;
}

static bool fetch(const Source *source, Reply *reply, int64_t *age_s, Error *error) {
    Site site;
    if (!(source->key ? site_open_as(&site, (Cookie){0}, error) : site_open(&site, error)))
        return false;
    // Another process may have fetched it while this one waited for the lock.
    bool loaded = read_recent(source, age_s);
    if (!loaded) {
        loaded = download(&site, source, reply, error);
        *age_s = -1;
    }
    site_close(&site);
    return loaded;
}

static bool load(const Source *source, int year, bool offline, int64_t *age_s, Error *error) {
    int64_t left = events_unlock((PuzzleId){year, 1}) - events_now();
    if (left > 0 && year > events_latest_year() + 1)
        return error_set(error, EXIT_SITE, "the event of %d begins in %s", year, events_span(left));
    if (offline)
        return read_saved(source, age_s) ||
               error_set(error, EXIT_SITE, "%s has not been saved", source->what);
    Reply reply = {0};
    if (read_recent(source, age_s) || fetch(source, &reply, age_s, error)) return true;
    site_failed(error, "fetch", source->what);
    if (reply.head.status || !read_saved(source, age_s)) return false;
    say_warning("%s", error_text(error));
    return true;
}

bool standings_calendar(int year, bool offline, Calendar *calendar, int64_t *age_s, Error *error) {
    Source source = {
        .what = text_format("the calendar of %d", year),
        .path = text_format("/%d", year),
        .file = text_format("%s/%d/calendar.html", path_state(), year),
        .calendar = calendar,
    };
    bool loaded = load(&source, year, offline, age_s, error);
    calendar->year = year;
    return loaded;
}

bool standings_leaderboard(BoardLink link, bool offline, Leaderboard *board, int64_t *age_s,
                           Error *error) {
    long long id = link.id;
    const char *query = link.key ? text_format("?view_key=%s", link.key) : "";
    Source source = {
        .what = text_format("leaderboard %lld of %d", id, link.year),
        .path = text_format("/%d/leaderboard/private/view/%lld.json%s", link.year, id, query),
        .file = text_format("%s/%d/leaderboard-%lld.json", path_state(), link.year, id),
        .key = link.key,
        .board = board,
    };
    return load(&source, link.year, offline, age_s, error);
}
