// Cuts the text of one row into cells.
#include "rows.h"

// Invisible characters are refused, because the board would differ from the one that the user sees.
static bool is_visible(int32_t code) {
    static const int32_t HIDDEN[][2] = {
        {UTF8_INVALID, '\t' - 1}, {'\t' + 1, ' ' - 1}, {0x7F, 0xA0},     {0xAD, 0xAD},
        {0x2000, 0x200F},         {0x2028, 0x202F},    {0x205F, 0x206F}, {0x3000, 0x3000},
        {0xFE00, 0xFE0F},         {0xFEFF, 0xFEFF},
    };
    if (code >= ' ' && code <= '~') return true;
    for (int i = 0; i < AOC_COUNT(HIDDEN); i++)
        if (code >= HIDDEN[i][0] && code <= HIDDEN[i][1]) return false;
    return true;
}

// Whether this is a combining accent or an emoji selector, which belongs to the character before
// it.
static bool is_mark(int32_t code) {
    return (code >= 0x300 && code <= 0x36F) || (code >= 0x20D0 && code <= 0x20FF) ||
           (code >= 0xFE00 && code <= 0xFE0F);
}

static Str take_char(Str *rest) {
    Str before = *rest;
    if (!is_visible(utf8_next(rest)))
        str_reject(before, "unexpected %s: a colour's name is visible text", utf8_describe(before));
    for (Str after = *rest; after.len > 0 && is_mark(utf8_next(&after));) *rest = after;
    return str_slice(before, 0, before.len - rest->len);
}

static Str take_quoted(Str *rest) {
    Str opening = take(rest, 1);
    Str name = take(rest, find_one_of(*rest, *opening.data == '"' ? "\"\n" : "'\n"));
    if (!str_skip(rest, opening)) str_reject(opening, "bad token: a quote is never closed");
    if (find_one_of(*rest, SEPARATORS "\n") > 0)
        str_reject(*rest, "bad token: %s follows a closing quote", utf8_describe(*rest));
    return name;
}

// The length of the unquoted name that starts a text.
static ptrdiff_t name_length(Str text, CellFormat format) {
    for (Str rest = text;;) {
        take(&rest, find_one_of(rest, SEPARATORS "\n"));
        ptrdiff_t length = text.len - rest.len;
        if (format != CELLS_FIELDS) return length;
        while (str_skip(&rest, " ")) continue;
        if (length == 0 || rest.len == 0 || is_one_of(*rest.data, SEPARATORS "\n\"'"))
            return length;
    }
}

// Whether a name is the start of something like rgb(0,0,255) or {1,2}, cut off at a separator.
static bool has_open_bracket(Str name) {
    Str inside = str_slice(name, find_one_of(name, "({") + 1, name.len);
    return inside.len > 0 && isalnum((unsigned char)*inside.data) &&
           find_one_of(inside, ")}") == inside.len;
}

static Str take_token(Str *rest, CellFormat format) {
    bool quoted = is_one_of(*rest->data, "\"'");
    Str name = quoted ? take_quoted(rest) : take(rest, name_length(*rest, format));
    if (name.len == 0) str_reject(name, "an empty cell");
    Str stray = str_slice(name, find_one_of(name, quoted ? "\"" : "\"[]"), name.len);
    if (stray.len > 0) str_reject(name, "bad token: a stray %s", utf8_describe(stray));
    if (!quoted && has_open_bracket(name))
        str_reject(name, "bad token: a bracket is not closed within the cell (a name with a "
                         "separator in it needs quotes, and a list of rows needs outer brackets)");
    for (Str unchecked = name; unchecked.len > 0;) take_char(&unchecked);
    return name;
}

// Skips what lies between two cells, and says whether that was more than spaces. Two commas, or two
// tabs without a comma, have an empty cell between them. Tabs that indent a new line do not count.
static bool skip_separator(Str *rest) {
    int marks = 0, tabs = 0;
    bool new_line = false;
    for (; rest->len > 0 && is_one_of(*rest->data, SEPARATORS "\n"); rest->data++, rest->len--) {
        marks += *rest->data == ',' || *rest->data == ';';
        new_line |= *rest->data == '\n';
        tabs += *rest->data == '\t' && !new_line;
    }
    if (marks > 1 || (marks == 0 && tabs > 1)) str_reject(*rest, "an empty cell");
    return marks + tabs > 0;
}

bool cells_are_delimited(Str row) {
    if (find_one_of(row, "\t,;") == row.len) return false;
    for (Str rest = str_trim(row); rest.len > 0;) {
        take_token(&rest, CELLS_FIELDS);
        if (skip_separator(&rest) && rest.len > 0) return true;
    }
    return false;
}

Colors cells_read(Str row, CellFormat format, Names *names) {
    Colors cells = {0};
    for (Str rest = str_trim(row); rest.len > 0;) {
        if (cells.len == MOST_CELLS)
            str_reject(row, "the board is too large: the limit is %d cells", MOST_CELLS);
        Str name = format == CELLS_CHARS ? take_char(&rest) : take_token(&rest, format);
        vec_push(&cells, names_id(names, name));
        if (format != CELLS_CHARS) skip_separator(&rest);
    }
    if (cells.len == 0) str_reject(row, "an empty row");
    return cells;
}
