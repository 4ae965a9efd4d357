#include "base/terminal.h"

#include <aoc/utf8.h>
#include <locale.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

#include "base/system.h"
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

// The locale is loaded only once a character needs it, and no other function sees it.
static int width_of(int32_t code) {
    enum { FIRST_COMBINING_MARK = 0x300 };
    if (code < FIRST_COMBINING_MARK) return 1;
    static locale_t utf8;
    if (!utf8) utf8 = newlocale(LC_CTYPE_MASK, SYSTEM.utf8_locale, NULL);
    locale_t usual = uselocale(utf8);
    int width = wcwidth((wchar_t)code);
    uselocale(usual);
    return width < 0 ? 1 : width;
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

Str terminal_take_line(Str *rest, int columns, bool splits_words) {
    ptrdiff_t end = 0, last_space = 0;
    int width = 0;
    for (Str after = *rest; after.len > 0; end = rest->len - after.len) {
        if (*after.data == ' ') last_space = end;
        if (*after.data == '\033')
            str_cut(&after, "m");
        else
            width += width_of(utf8_next(&after));
        if (width <= columns || end == 0 || (last_space == 0 && !splits_words)) continue;
        if (last_space > 0) end = last_space;
        break;
    }
    Str line = str_slice(*rest, 0, end);
    *rest = str_trim_start(str_slice(*rest, end, rest->len));
    return line;
}
