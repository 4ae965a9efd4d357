// Simon Tatham's Flood describes a game in one of two ways, on its own or at the end of a link:
//
//     4x4:0123123020113102,9   a game id: width x height, a character for each cell, a move limit
//     12x12c6m5#123456         a random seed, with the number of colours and of spare moves
//
// Only his own generator can turn a seed into a board, so a seed is refused.
#include "rows.h"

#define DIGITS "0123456789"
#define LETTERS UPPER_CASE "abcdefghijklmnopqrstuvwxyz"

typedef struct {
    int64_t width, height;
    bool has_height, has_settings, has_limit;
    enum { NO_GAME, GAME_ID, GAME_SEED } kind;
    Str cells;
    Str rest; // whatever follows a game id
} GameId;

static Str take_run(Str *rest, const char *bytes) {
    ptrdiff_t length = 0;
    while (length < rest->len && is_one_of(rest->data[length], bytes)) length++;
    return take(rest, length);
}

// Takes a number that follows `prefix`, or else nothing.
static bool take_number(Str *rest, const char *prefix, int64_t *number) {
    Str after = *rest;
    if (!str_skip(&after, prefix) || !str_to_int(take_run(&after, DIGITS), number)) return false;
    *rest = after;
    return true;
}

static GameId scan(Str rest) {
    GameId id = {0};
    int64_t unused;
    if (str_starts(rest, "http") || str_starts(rest, "www.")) str_cut(&rest, "#");
    if (!str_skip(&rest, "\"")) str_skip(&rest, "'");
    if (!take_number(&rest, "", &id.width)) return id;
    id.height = id.width;
    id.has_height = take_number(&rest, "x", &id.height);
    while (take_number(&rest, "c", &unused) || take_number(&rest, "m", &unused))
        id.has_settings = true;
    if (str_skip(&rest, ":") || str_skip(&rest, "%3A")) {
        id.kind = GAME_ID;
        id.cells = take_run(&rest, DIGITS LETTERS);
        id.has_limit = take_number(&rest, ",", &unused) || take_number(&rest, "%2C", &unused);
        take_run(&rest, "\"',");
        id.rest = rest;
    } else if (str_starts(rest, "#") || str_starts(rest, "%23") ||
               (id.has_settings && rest.len == 0)) {
        id.kind = GAME_SEED;
    }
    return id;
}

static bool has_all_cells(GameId id) {
    return id.width > 0 && id.cells.len > 0 && id.cells.len % id.width == 0 &&
           id.cells.len / id.width == id.height;
}

// Whether a word is too much like a game to be a row of cells, or a name, by chance.
static bool is_surely_game(Str word) {
    if (!is_one_of(*word.data, DIGITS "hw\"'") || find_one_of(word, ":#%") == word.len)
        return false;
    GameId id = scan(word);
    if (id.kind == GAME_SEED) return id.has_height && id.has_settings;
    return id.kind == GAME_ID && has_all_cells(id) && id.cells.len >= 4 &&
           (id.has_height || id.has_limit);
}

bool game_id_found(Str text, bool lenient) {
    // Most boards have none of these characters, and are not searched word by word.
    if (str_contains(text, ":") || str_contains(text, "#") || str_contains(text, "%"))
        parse_each_word(word, text) {
            if (is_surely_game(word)) return true;
        }
    if (!lenient) return false;
    parse_each_line(line, text) {
        GameId id = scan(line);
        if (id.kind == NO_GAME || !(id.has_height || id.has_settings)) return false;
    }
    return true;
}

Board game_id_read(Str line, Names *names) {
    GameId id = scan(line);
    if (id.kind == GAME_SEED)
        str_reject(line, "this is a random seed of Tatham's Flood, which does not list the cells: "
                         "give the game id, which is like 3x2:012120,5 (Game > Specific shows it)");
    if (id.kind == NO_GAME || id.rest.len > 0)
        str_reject(line, "the input has a game id or a seed of Tatham's Flood, so each line must "
                         "be a game id like 3x2:012120,5 and nothing else");
    if (!has_all_cells(id))
        str_reject(line, "this game id is for a board of %lld x %lld, but lists %td cells",
                   (long long)id.width, (long long)id.height, id.cells.len);
    return (Board){cells_read(id.cells, CELLS_CHARS, names).items, (int)id.width, (int)id.height};
}
