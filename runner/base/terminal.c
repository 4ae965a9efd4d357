#include "base/terminal.h"

#include <aoc/utf8.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.h"

bool terminal_is(FILE *stream) { return isatty(fileno(stream)) && !str_eq(getenv("TERM"), "dumb"); }

bool terminal_has_colour(FILE *stream) {
    return str_of(getenv("NO_COLOR")).len == 0 && terminal_is(stream);
}

TerminalSize terminal_size(FILE *stream) {
    struct winsize size;
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || !size.ws_col || !size.ws_row)
        return (TerminalSize){80, 24};
    return (TerminalSize){size.ws_col, size.ws_row};
}

const char *terminal_paint(FILE *stream, Style style, const char *text) {
    static const int codes[] = {[STYLE_BOLD] = 1,   [STYLE_DIM] = 2,     [STYLE_RED] = 31,
                                [STYLE_GREEN] = 32, [STYLE_YELLOW] = 33, [STYLE_CYAN] = 36};
    if (style == STYLE_PLAIN || !*text || !terminal_has_colour(stream)) return text;
    return text_format("\033[%dm%s\033[0m", codes[style], text);
}

static bool within(int32_t code, int32_t first, int32_t last) {
    return code >= first && code <= last;
}

static int32_t visible(int32_t code) {
    enum { CONTROL_PICTURES = 0x2400 };
    if (code == '\n' || code == '\t') return code;
    if (within(code, 0, 0x1F)) return CONTROL_PICTURES + code;
    bool reorders = within(code, 0x202A, 0x202E) || within(code, 0x2066, 0x2069);
    return within(code, 0x7F, 0x9F) || reorders ? UTF8_REPLACEMENT : code;
}

const char *terminal_safe(Str text) {
    StrBuf safe = {0};
    while (text.len > 0) utf8_put(&safe, visible(utf8_next(&text)));
    return strbuf_str(&safe).data;
}

const char *terminal_line(Str text) {
    char *line = str_cstr(str_of(terminal_safe(text)));
    for (char *c = line; (c = strpbrk(c, "\n\t"));) *c = ' ';
    return line;
}

// wcwidth() would need a UTF-8 locale to be installed and loaded, which costs more than a run.
static int width_of(int32_t code) {
    if (within(code, 0x300, 0x36F) || within(code, 0x200B, 0x200F) || within(code, 0xFE00, 0xFE0F))
        return 0;
    bool wide = within(code, 0x1100, 0x115F) || within(code, 0x2E80, 0xA4CF) ||
                within(code, 0xAC00, 0xD7A3) || within(code, 0xF900, 0xFAFF) ||
                within(code, 0xFF00, 0xFF60) || within(code, 0x1F300, 0x1FAFF) ||
                within(code, 0x20000, 0x3FFFD) || code == 0x2B50;
    return wide ? 2 : 1;
}

int terminal_width(Str line) {
    int width = 0;
    while (line.len > 0) width += width_of(utf8_next(&line));
    return width;
}

const char *terminal_fit(const char *line, int columns) {
    Str rest = str_of(line);
    if (terminal_width(rest) <= columns) return line;
    const char *end = line;
    for (int width = 0; rest.len > 0 && (width += width_of(utf8_next(&rest))) < columns;)
        end = rest.data;
    return text_format("%.*s…", (int)(end - line), line);
}
