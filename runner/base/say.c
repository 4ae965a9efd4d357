#include "base/say.h"

#include <aoc/arena.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/file.h"
#include "base/terminal.h"
#include "base/text.h"

static bool progress_shown;
static char progress_suffix[200];
static bool line_open; // a day's output stopped short of a newline

static void erase_line(void) { file_write_fd(STDERR_FILENO, str_of("\r\033[K")); }

static void erase_progress(void) {
    if (!progress_shown) return;
    erase_line();
    cleanup_drop_terminal(erase_line);
    progress_shown = false;
}

void say_clear_progress(void) {
    erase_progress();
    if (line_open) fputc('\n', stderr);
    line_open = false;
}

static void say_labelled(Style style, const char *label, Str text) {
    fflush(stdout);
    say_clear_progress();
    fprintf(stderr, "%s%s\n", terminal_paint(stderr, style, label), terminal_safe(text));
}

void say(const char *format, ...) {
    va_list args;
    va_start(args, format);
    say_labelled(STYLE_PLAIN, "", str_of(text_vformat(format, args)));
    va_end(args);
}

void say_warning(const char *format, ...) {
    va_list args;
    va_start(args, format);
    say_labelled(STYLE_YELLOW, "warning: ", str_of(text_vformat(format, args)));
    va_end(args);
}

void say_error(const Error *error) {
    say_labelled(STYLE_RED, "error: ", str_of(error_text(error)));
}

void say_raw(Str bytes) {
    erase_progress();
    if (bytes.len == 0) return;
    file_write_fd(STDERR_FILENO, bytes);
    line_open = !str_ends(bytes, "\n");
}

void say_progress(const char *format, ...) {
    if (line_open || !terminal_is(stderr)) return;
    ArenaMark mark = arena_mark(); // this may be called for hours
    va_list args;
    va_start(args, format);
    const char *line = terminal_fit(
        terminal_line(str_format("%s  %s", text_vformat(format, args), progress_suffix)),
        terminal_size(stderr).columns - 1);
    va_end(args);
    cleanup_add_terminal(erase_line, NULL);
    progress_shown = true;
    fprintf(stderr, "\r%s\033[K", terminal_paint(stderr, STYLE_DIM, line));
    arena_release(mark);
}

void say_progress_suffix(Str text) {
    snprintf(progress_suffix, sizeof progress_suffix, "%.*s", STR_ARG(text));
}
