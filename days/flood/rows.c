// From text to rows of colours: characters, tokens or a nested list.
#include "board.h"

#define SEPARATORS " \t,;"

static bool is_one_of(char byte, const char *bytes) { return byte && strchr(bytes, byte); }

// The index of the first of `bytes` in a text, or else its length.
static ptrdiff_t find_one_of(Str text, const char *bytes) {
    ptrdiff_t index = 0;
    while (index < text.len && !is_one_of(text.data[index], bytes)) index++;
    return index;
}

static Str take(Str *rest, ptrdiff_t count) {
    Str taken = str_slice(*rest, 0, count);
    *rest = str_slice(*rest, count, rest->len);
    return taken;
}

// A character that cannot be seen would make a board that is not the one the user sees.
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

// An accent, or what makes an emoji of ❤ or 1, is seen only as a part of the character before it.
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

static Str take_token(Str *rest) {
    bool quoted = is_one_of(*rest->data, "\"'");
    Str name = quoted ? take_quoted(rest) : take(rest, find_one_of(*rest, SEPARATORS "\n"));
    if (name.len == 0) str_reject(name, "an empty cell");
    Str stray = str_slice(name, find_one_of(name, quoted ? "\"" : "\"[]"), name.len);
    if (stray.len > 0) str_reject(name, "bad token: a stray %s", utf8_describe(stray));
    for (Str unseen = name; unseen.len > 0;) take_char(&unseen);
    return name;
}

// Spaces may pad a separator, but two commas, or two tabs and no comma, have a cell between them.
static void skip_separator(Str *rest) {
    int marks = 0, tabs = 0;
    while (rest->len > 0 && is_one_of(*rest->data, SEPARATORS "\n")) {
        char byte = *take(rest, 1).data;
        marks += byte == ',' || byte == ';';
        tabs += byte == '\t';
    }
    if (marks > 1 || (marks == 0 && tabs > 1)) str_reject(*rest, "an empty cell");
}

static void add_row(Rows *rows, Str text, CellFormat format, Names *names) {
    Row row = {text};
    for (Str rest = str_trim(text); rest.len > 0;) {
        if (row.cells.len == MOST_CELLS)
            str_reject(text, "the board is too large: the limit is %d cells", MOST_CELLS);
        Str name = format == CELLS_CHARS ? take_char(&rest) : take_token(&rest);
        vec_push(&row.cells, names_id(names, name));
        if (format == CELLS_TOKENS) skip_separator(&rest);
    }
    if (row.cells.len == 0) str_reject(text, "an empty row");
    vec_push(rows, row);
}

static bool skip_mark(Str *rest, const char *mark) {
    *rest = str_trim_start(*rest);
    return str_skip(rest, mark);
}

// The brackets of a text that starts a list, or NULL. A colour may be named (a), but hardly ((a.
static const char *brackets_of(Str text) {
    if (str_starts(text, "[")) return "[]";
    char first = *take(&text, 1).data;
    if (!skip_mark(&text, (char[]){first, '\0'})) return NULL;
    return first == '{' ? "{}" : first == '(' ? "()" : NULL;
}

// All up to the next bracket that is not in a quoted name.
static Str take_list_row(Str *rest, const char *brackets) {
    ptrdiff_t end = 0;
    for (; end < rest->len && !is_one_of(rest->data[end], brackets); end++) {
        const char *at = rest->data + end;
        bool starts_name = end == 0 || is_one_of(at[-1], SEPARATORS "\n");
        const char *closing = starts_name && is_one_of(*at, "\"'")
                                  ? memchr(at + 1, *at, (size_t)(rest->len - end - 1))
                                  : NULL;
        if (closing) end = closing - rest->data;
    }
    return take(rest, end);
}

// Reads [[1, 2], [3, 4]], however it is laid out, and the same without the outer brackets.
static Rows read_list(Str rest, const char *brackets, Names *names) {
    const char opening[] = {brackets[0], '\0'}, *closing = brackets + 1;
    Rows rows = {0};
    Str inside = str_trim_start(str_slice(rest, 1, rest.len));
    bool nested = str_starts(inside, opening);
    if (nested) rest = inside;
    while (skip_mark(&rest, opening)) {
        Str row = take_list_row(&rest, brackets);
        if (!str_skip(&rest, closing)) str_reject(row, "this row's '%s' is never closed", opening);
        add_row(&rows, row, CELLS_TOKENS, names);
        skip_mark(&rest, ",");
    }
    if (nested && !skip_mark(&rest, closing))
        str_reject(rest, "expected '%s' to start a row, or '%s' to end the list", opening, closing);
    skip_mark(&rest, ";");
    rest = str_trim_start(rest);
    if (rest.len > 0) str_reject(rest, "unexpected %s after the list", utf8_describe(rest));
    if (!nested && rows.len == 1)
        str_reject(rows.items->source, "a list needs an inner list for each row: [[1,2],[3,4]]");
    return rows;
}

Str rows_first_separated(Str text) {
    str_each_line(line, text) {
        Str row = str_trim(line);
        if (find_one_of(row, SEPARATORS) < row.len) return row;
    }
    return (Str){0};
}

Rows rows_read(Str text, CellFormat format, Names *names) {
    Str content = str_trim(text);
    if (content.len == 0) str_reject(text, "there is no board: the input is blank");
    if (format == CELLS_AUTO) {
        bool bracketed = str_starts(content, "[") && str_ends(content, "]");
        format = bracketed || rows_first_separated(content).len > 0 ? CELLS_TOKENS : CELLS_CHARS;
    }
    const char *brackets = format == CELLS_TOKENS ? brackets_of(content) : NULL;
    if (brackets) return read_list(content, brackets, names);

    Rows rows = {0};
    str_each_line(line, content) {
        if (str_trim(line).len > 0) add_row(&rows, line, format, names);
    }
    return rows;
}
