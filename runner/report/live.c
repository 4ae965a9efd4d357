#include "report/live.h"

#include <aoc/clock.h>
#include <aoc/math.h>
#include <aoc/strbuf.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"
#include "base/units.h"

enum { ROWS_FOR_RESULTS = 12, FEWEST_ROWS = 2, HELD_BYTES = 1 << 18 };

#define MS ((int64_t)1000000)

// What the day has printed in this run.
typedef struct {
    const char *label;
    int columns;
    int64_t shown_rows; // at each end; 0 to show everything

    int64_t rows, lines; // so far: on the screen, where long lines wrap, and in the text
    int column;
    StrBuf start;    // what has been shown
    StrBuf held;     // the latest of the rest
    bool overflowed; // the file has been started
    int file;        // or -1
} Printed;

typedef struct {
    Sink sink;
    int spare_rows;
    Printed printed;
    int64_t progress_shown_ns;
    bool told_of_part1, gives_way;
} Live;

// One command may run a day many times. Its file gets the output of each run that printed too much.
static struct {
    char label[64];
    int64_t lines, bytes;
} kept;

static void begin(Sink *sink, const char *label) {
    Live *live = (Live *)sink;
    *live = (Live){*sink, live->spare_rows, {label, .file = -1}};
    if (!terminal_is(stderr)) return;
    TerminalSize size = terminal_size(stderr);
    live->printed.columns = size.columns;
    live->printed.shown_rows =
        math_max((size.rows - ROWS_FOR_RESULTS - live->spare_rows) / 2, FEWEST_ROWS);
}

// Counts bytes until `most_rows` are full, and returns how many it counted.
static ptrdiff_t count(Printed *printed, Str bytes, int64_t most_rows) {
    ptrdiff_t at = 0;
    for (; at < bytes.len && printed->rows < most_rows; at++) {
        char byte = bytes.data[at];
        bool continues_character = (byte & 0xC0) == 0x80;
        if (byte != '\n' && byte != '\r' && !continues_character &&
            printed->column++ == printed->columns) {
            printed->column = 0;
            printed->rows++;
            at--; // it starts the next row
        }
        if (byte == '\n' || byte == '\r') printed->column = 0;
        printed->rows += byte == '\n';
        printed->lines += byte == '\n';
    }
    return at;
}

static void keep(Printed *printed, Str bytes) {
    bytes = str_slice(bytes, 0, ((int64_t)FILE_LIMIT_MIB << 20) - kept.bytes);
    if (printed->file >= 0 && file_write_fd(printed->file, bytes)) kept.bytes += bytes.len;
}

static void start_file(Printed *printed) {
    const char *folder = path_join(path_cache(), "printed");
    const char *path =
        text_format("%s/%s.txt", folder, words_replace(str_of(printed->label), "/", "-").data);
    bool is_new = !str_eq(kept.label, printed->label);
    if (is_new) kept.lines = kept.bytes = 0;
    snprintf(kept.label, sizeof kept.label, "%s", printed->label);
    int64_t first_line = kept.lines + 1;
    if (folder_make(folder, &(Error){0}))
        printed->file =
            open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | (is_new ? O_TRUNC : 0), 0600);
    printed->overflowed = true;
    keep(printed, strbuf_str(&printed->start));
    keep(printed, strbuf_str(&printed->held));

    // This is said at once, since a day that prints for ever never reaches its end.
    if (str_contains(strbuf_str(&printed->start), "\033")) say_raw(str_of("\033[0m\n"));
    const char *from = first_line > 1 ? text_format("+%lld ", (long long)first_line) : "";
    if (printed->file >= 0)
        say("… it prints more than fits; to see it all: less %s%s", from, words_quote(path));
    else
        say("… it prints more than fits; to see it all, add '2>&1 | less' to the command");
}

// The end of `text` that takes at most `rows` on the screen.
static Str last_rows(Str text, int columns, int64_t rows) {
    Printed all = {.columns = columns}, skipped = all;
    count(&all, text, INT64_MAX);
    return str_slice(text, count(&skipped, text, all.rows + (all.column > 0) - rows), text.len);
}

static void print(Sink *sink, Str bytes) {
    Printed *printed = &((Live *)sink)->printed;
    if (!printed->shown_rows) {
        say_raw(bytes);
        return;
    }
    Str shown = str_slice(bytes, 0, count(printed, bytes, printed->shown_rows)),
        rest = str_slice(bytes, shown.len, bytes.len);
    if (shown.len > 0) say_raw(shown);
    strbuf_add(&printed->start, shown);

    StrBuf *held = &printed->held;
    count(printed, rest, INT64_MAX);
    strbuf_add(held, rest);
    if (printed->overflowed)
        keep(printed, rest);
    else if (printed->rows > 2 * printed->shown_rows + 2 || held->len > HELD_BYTES)
        start_file(printed);
    if (held->len > 2 * HELD_BYTES) {
        memmove(held->data, held->data + held->len - HELD_BYTES, HELD_BYTES);
        held->len = HELD_BYTES;
    }
    // A slow day's latest line is still seen, beside the time that it has taken.
    Str latest = str_trim_end(str_slice(strbuf_str(held), held->len - printed->columns, held->len));
    while (str_contains(latest, "\n")) str_cut(&latest, "\n");
    say_progress_suffix(latest);
}

static void show_end(Printed *printed) {
    Str end = strbuf_str(&printed->held);
    say_progress_suffix((Str){0});
    if (printed->overflowed) {
        int64_t lines = printed->lines + !str_ends(end, "\n");
        if (!str_ends(end, "\n")) keep(printed, str_of("\n"));
        kept.lines += lines;
        end = last_rows(end, printed->columns, printed->shown_rows);
        say("… the end of its %s%s:", units_count(lines, "line"),
            kept.bytes < (int64_t)FILE_LIMIT_MIB << 20
                ? ""
                : text_format(", of which the file keeps the first %d MiB", FILE_LIMIT_MIB));
    }
    say_raw(end);
    if (printed->file >= 0) close(printed->file);
}

static void show_progress(Sink *sink, const StepProgress *progress) {
    Live *live = (Live *)sink;
    int64_t now = clock_ns();
    if (live->gives_way || progress->elapsed_ns < 500 * MS ||
        now - live->progress_shown_ns < 100 * MS)
        return;
    live->progress_shown_ns = now;
    const char *label = live->printed.label;
    // Part 1's answer is shown now, in case the user gives up on a slow part 2 with Ctrl-C.
    if (progress->part1.len > 0 && !live->told_of_part1 && progress->elapsed_ns > 2000 * MS) {
        say("%s part 1: %s", label, terminal_fit(terminal_line(progress->part1), 200));
        live->told_of_part1 = true;
    }
    char amount[32] = "";
    if (progress->total > 0)
        snprintf(amount, sizeof amount, "  %.0f%%",
                 100.0 * (double)progress->done / (double)progress->total);
    else if (progress->done != 0)
        snprintf(amount, sizeof amount, "  %lld", (long long)progress->done);
    say_progress("%s%s%s  %.1f s%s%s%s", label, progress->step ? " " : "",
                 progress->step ? progress->step : "", (double)progress->elapsed_ns / 1e9, amount,
                 *progress->remark ? "  " : "", progress->remark);
}

static void finish(Sink *sink) {
    show_end(&((Live *)sink)->printed);
    say_clear_progress();
}

void live_give_way(Sink *sink) {
    Live *live = (Live *)sink;
    show_end(&live->printed);
    live->printed = (Printed){live->printed.label, .file = -1};
    live->gives_way = true;
}

Sink *live_sink(int spare_rows) {
    return &arena_copy(&((Live){{begin, print, show_progress, finish}, spare_rows}), 1)->sink;
}
