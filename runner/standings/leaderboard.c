// What is remembered is in leaderboards.ini beside the cookie, and is as private:
//
//     last = 123456
//     year = 2021             ; if the last one was named by an address
//     in_place_of_year = 2022 ; and the workspace's year at that time
//
//     [keys]
//     123456 = 0a1b2c3d
#include "standings/leaderboard.h"

#include <unistd.h>

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "site/inputs.h"
#include "site/standings.h"
#include "workspace/events.h"

static bool read_memory(Ini *ini, Error *error) {
    return ini_read(path_join(path_config(), "leaderboards.ini"), ini, error);
}

// The year of an address lasts until the workspace's changes, as it does next December.
static bool recall_last(const Ini *ini, int default_year, BoardLink *link, Error *error) {
    if (puzzle_id_year(ini_get(ini, "", "in_place_of_year")) == default_year)
        link->year = puzzle_id_year(ini_get(ini, "", "year"));
    return (str_to_int(ini_get(ini, "", "last"), &link->id) && link->id > 0) ||
           error_set(error, EXIT_USAGE,
                     "name a private leaderboard by its address, or by the number that ends it, as "
                     "in 'aoc leaderboard 123456'");
}

static bool complete_link(const LeaderboardOptions *options, BoardLink *link, Error *error) {
    *link = options->link;
    Ini ini;
    if (!read_memory(&ini, error) ||
        (!link->id && !recall_last(&ini, options->default_year, link, error)))
        return false;
    if (options->year || !link->year)
        link->year = options->year ? options->year : options->default_year;
    // An address without a key is how a member goes back to the cookie.
    bool wants_cookie = options->link.year && site_has_cookie();
    Str key = ini_get(&ini, "keys", text_of_int(link->id));
    if (!link->key && !wants_cookie && leaderboard_is_key(key)) link->key = key.data;
    return true;
}

static bool update_memory(const LeaderboardOptions *options, BoardLink used, bool is_fresh,
                          Error *error) {
    Ini ini;
    if (!read_memory(&ini, error)) return false;
    Str before = ini_text(&ini);
    ini_set(&ini, "", "last", str_of(text_of_int(used.id)));
    if (options->link.year) {
        ini_set(&ini, "", "year", str_of(text_of_int(used.year)));
        ini_set(&ini, "", "in_place_of_year", str_of(text_of_int(options->default_year)));
    } else if (options->link.id) {
        ini_remove(&ini, "", "year");
        ini_remove(&ini, "", "in_place_of_year");
    }
    if (used.key)
        ini_set(&ini, "keys", text_of_int(used.id), str_of(used.key));
    else if (is_fresh)
        ini_remove(&ini, "keys", text_of_int(used.id)); // the cookie has been shown to work
    return str_eq(before, ini_text(&ini)) || file_write_private(ini.path, ini_text(&ini), error);
}

static void remember(const LeaderboardOptions *options, BoardLink used, bool is_fresh) {
    Error error;
    int lock;
    bool is_locked = file_lock(path_config(), &lock, &error);
    if (!is_locked || !update_memory(options, used, is_fresh, &error))
        say_warning("the leaderboard is not remembered: %s", error_text(&error));
    if (is_locked) close(lock);
}

bool leaderboard_load(const Workspace *workspace, LeaderboardOptions options, LoadedBoard *board,
                      Error *error) {
    BoardLink link;
    if (!complete_link(&options, &link, error)) return false;
    if (options.day && !events_check_open(workspace, (PuzzleId){link.year, options.day}, error))
        return false;
    *board = (LoadedBoard){link.id, link.year};
    if (!standings_leaderboard(link, options.offline, &board->members, &board->age_s, error))
        return false;
    remember(&options, link, board->age_s < 0);
    return true;
}
