#include "exec/printed.h"

#include <aoc/math.h>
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

// One command may run a day many times. Its file gets the output of each run that printed too much.
static struct {
    char label[64];
    int64_t lines, bytes;
} kept;

Printed printed_start(const char *label, int spare_rows) {
    if (!label || !terminal_is(stderr)) return (Printed){.file = -1};
    TerminalSize size = terminal_size(stderr);
    return (Printed){label, size.columns,
                     math_max((size.rows - ROWS_FOR_RESULTS - spare_rows) / 2, FEWEST_ROWS),
                     .file = -1};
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
    printed->path =
        text_format("%s/%s.txt", folder, words_replace(str_of(printed->label), "/", "-").data);
    bool is_new = !str_eq(kept.label, printed->label);
    if (is_new) kept.lines = kept.bytes = 0;
    snprintf(kept.label, sizeof kept.label, "%s", printed->label);
    printed->first_line = kept.lines + 1;
    if (folder_make(folder, &(Error){0}))
        printed->file =
            open(printed->path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | (is_new ? O_TRUNC : 0),
                 0600);
    printed->overflowed = true;
    keep(printed, strbuf_str(&printed->start));
    keep(printed, strbuf_str(&printed->held));

    // This is said at once, since a day that prints for ever never reaches its end.
    if (str_contains(strbuf_str(&printed->start), "\033")) say_raw(str_of("\033[0m\n"));
    const char *from =
        printed->first_line > 1 ? text_format("+%lld ", (long long)printed->first_line) : "";
    if (printed->file >= 0)
        say("… it prints more than fits; to see it all: less %s%s", from,
            words_quote(printed->path));
    else
        say("… it prints more than fits; to see it all, add '2>&1 | less' to the command");
}

// The end of `text` that takes at most `rows` on the screen.
static Str last_rows(Str text, int columns, int64_t rows) {
    Printed all = {.columns = columns}, skipped = all;
    count(&all, text, INT64_MAX);
    return str_slice(text, count(&skipped, text, all.rows + (all.column > 0) - rows), text.len);
}

void printed_add(Printed *printed, Str bytes) {
    if (!printed->shown_rows) {
        say_raw(bytes);
        return;
    }
    Str shown = str_slice(bytes, 0, count(printed, bytes, printed->shown_rows)),
        rest = str_slice(bytes, shown.len, bytes.len);
    say_raw(shown);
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

void printed_finish(Printed *printed) {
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
