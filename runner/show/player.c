#include "show/player.h"

#include <aoc/arena.h>
#include <aoc/clock.h>
#include <aoc/math.h>
#include <aoc/strbuf.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/terminal.h"
#include "base/text.h"
#include "show/canvas.h"
#include "show/screen.h"

#define LEGEND "space pause   ← → step   ↑ ↓ speed   r restart   q quit"

enum { TEXT_ROWS = 2, MOST_ROWS = 1000, MOST_COLUMNS = 2000 };

static const char *const SPEEDS[] = {"1/8×", "1/4×", "1/2×", "1×", "2×", "4×", "8×"};
enum { USUAL_SPEED = 3, TOP_SPEED = AOC_COUNT(SPEEDS) - 1 };

typedef struct {
    const Film *film;
    const char *title;
    int at, speed;
    bool paused;
    int64_t due_ns; // of the next frame

    TerminalSize window;       // zeroed if the screen holds nothing of ours
    uint64_t drawn[MOST_ROWS]; // hashes, to send only the rows that change
} Player;

static bool at_end(const Player *player) { return player->at == player->film->count - 1; }

static int64_t frame_ns(const Player *player) {
    return (int64_t)film_frame_ms(player->film) * 1000000 << USUAL_SPEED >> player->speed;
}

static void draw_row(Player *player, StrBuf *out, Point place, Str text) {
    uint64_t hash = hash_bytes(text);
    if (place.y >= player->window.rows || player->drawn[place.y] == hash) return;
    player->drawn[place.y] = hash;
    strbuf_format(out, "\033[%d;%dH%.*s", place.y + 1, place.x + 1, STR_ARG(text));
}

// Text starts under the picture's left edge, as far as it fits there.
static void draw_text(Player *player, StrBuf *out, Point place, Style style, const char *text) {
    int columns = player->window.columns;
    const char *line = terminal_fit(terminal_line(str_of(text)), columns);
    int indent = math_max(math_min(place.x, columns - terminal_width(str_of(line))), 0);
    draw_row(player, out, (Point){0, place.y},
             str_format("\033[K%*s%s", indent, "", terminal_paint(stdout, style, line)));
}

static const char *status_of(const Player *player) {
    const Frame *frame = player->film->frames[player->at];
    const char *total = text_format("%lld", (long long)player->film->emitted);
    return text_format("%s  %*lld/%s  %-6s  %s", player->title, (int)strlen(total),
                       (long long)frame->number + 1, total,
                       at_end(player)   ? "end"
                       : player->paused ? "paused"
                                        : SPEEDS[player->speed],
                       frame->caption);
}

static void draw(Player *player) {
    ArenaMark mark = arena_mark();
    StrBuf out = {0};
    if (!player->window.rows) {
        TerminalSize size = terminal_size(stdout);
        player->window =
            (TerminalSize){math_min(size.columns, MOST_COLUMNS), math_min(size.rows, MOST_ROWS)};
        memset(player->drawn, 0, sizeof player->drawn);
        strbuf_add(&out, "\033[2J");
    }
    int columns = player->window.columns, rows = math_max(player->window.rows - TEXT_ROWS, 1);
    Canvas canvas = {player->film, film_fit(player->film, (Point){columns, 2 * rows}),
                     canvas_depth()};
    Point place = {(columns - canvas.size.x) / 2, (rows - canvas_rows(canvas)) / 2};
    for (int row = 0; row < canvas_rows(canvas); row++, place.y++)
        draw_row(player, &out, place, canvas_row(canvas, player->film->frames[player->at], row));
    place.x = math_max(math_min(place.x, columns - terminal_width(str_of(LEGEND))), 0);
    draw_text(player, &out, place, STYLE_PLAIN, status_of(player));
    draw_text(player, &out, (Point){place.x, place.y + 1}, STYLE_DIM, LEGEND);
    file_write_fd(STDOUT_FILENO, strbuf_str(&out));
    arena_release(mark);
}

static void go_to(Player *player, int64_t frame, bool paused) {
    player->at = (int)math_max(math_min(frame, player->film->count - 1), 0);
    player->paused = paused;
}

// A terminal that cannot keep up gets fewer frames, not a slower film.
static void advance(Player *player) {
    int64_t frames = 1 + math_max(clock_ns() - player->due_ns, 0) / frame_ns(player);
    go_to(player, player->at + frames, false);
    player->due_ns += frames * frame_ns(player);
}

// Returns false if the user quits.
static bool obey(Player *player, int key) {
    switch (key) {
    case 'q':
    case '\033':
    case SCREEN_GONE: return false;
    case SCREEN_TIME_UP: advance(player); return true;
    case SCREEN_STALE: player->window = (TerminalSize){0}; break;
    case ' ':
        go_to(player, at_end(player) ? 0 : player->at, !at_end(player) && !player->paused);
        break;
    case 'r': go_to(player, 0, false); break;
    case 'h':
    case SCREEN_LEFT: go_to(player, player->at - 1, true); break;
    case 'l':
    case SCREEN_RIGHT: go_to(player, player->at + 1, true); break;
    case SCREEN_HOME: go_to(player, 0, true); break;
    case SCREEN_END: go_to(player, player->film->count, true); break;
    case '+':
    case SCREEN_UP: player->speed += player->speed < TOP_SPEED; break;
    case '-':
    case SCREEN_DOWN: player->speed -= player->speed > 0; break;
    default: return true;
    }
    player->due_ns = clock_ns() + frame_ns(player);
    return true;
}

bool player_play(const Film *film, const char *title, Error *error) {
    if (!screen_open(error)) return false;
    Player player = {film, title, .speed = USUAL_SPEED};
    player.due_ns = clock_ns() + frame_ns(&player);
    do draw(&player);
    while (obey(&player,
                screen_key(player.paused || at_end(&player) ? SCREEN_FOR_EVER : player.due_ns)));
    screen_close();
    return true;
}
