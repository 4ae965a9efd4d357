// Finds the rows of a board, which are lines or the items of a nested list, and decides what
// separates their cells.
#include "rows.h"

static bool skip_mark(Str *rest, const char *mark) {
    *rest = str_trim_start(*rest);
    return str_skip(rest, mark);
}

// If a text starts a list, the pair of brackets that it uses; otherwise NULL. Round and curly ones
// start a list only when doubled, because a colour may have a name such as (a).
static const char *brackets_of(Str text) {
    if (str_starts(text, "[")) return "[]";
    char first = *take(&text, 1).data;
    if (!skip_mark(&text, (char[]){first, '\0'})) return NULL;
    return first == '{' ? "{}" : first == '(' ? "()" : NULL;
}

// Removes and returns the text up to the next bracket that is not inside a quoted name.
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

// Finds the rows of [[1, 2], [3, 4]], however it is laid out. The outer brackets are optional.
static Rows split_list(Str rest, const char *brackets) {
    const char opening[] = {brackets[0], '\0'}, *closing = brackets + 1;
    Rows rows = {0};
    Str inside = str_trim_start(str_slice(rest, 1, rest.len));
    bool nested = str_starts(inside, opening);
    if (nested) rest = inside;
    while (skip_mark(&rest, opening)) {
        Str row = take_list_row(&rest, brackets);
        if (!str_skip(&rest, closing)) str_reject(row, "this row's '%s' is never closed", opening);
        vec_push(&rows, (Row){row});
        skip_mark(&rest, ",");
    }
    if (nested && !skip_mark(&rest, closing))
        str_reject(rest, "expected '%s' to start a row, or '%s' to end the list", opening, closing);
    skip_mark(&rest, ";");
    rest = str_trim_start(rest);
    if (rest.len > 0)
        str_reject(rest, "unexpected %s after the list%s", utf8_describe(rest),
                   str_starts(rest, opening)
                       ? " (several boards need boards=blocks, and blank lines between them)"
                       : "");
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

CellFormat rows_format(Str text) {
    text = str_trim(text);
    bool bracketed = str_starts(text, "[") && str_ends(text, "]");
    return bracketed || rows_first_separated(text).len > 0 ? CELLS_TOKENS : CELLS_CHARS;
}

static bool is_blank(Str line, CellFormat format) {
    line = str_trim(line);
    while (format != CELLS_CHARS && line.len > 0 && is_one_of(*line.data, SEPARATORS))
        take(&line, 1);
    return line.len == 0;
}

Strs rows_blocks(Str text, CellFormat format) {
    Strs blocks = {0};
    bool after_blank = true;
    str_each_line(line, text) {
        bool blank = is_blank(line, format);
        if (!blank && after_blank) vec_push(&blocks, line);
        if (!blank) vec_last(&blocks).len = line.data + line.len - vec_last(&blocks).data;
        after_blank = blank;
    }
    return blocks;
}

Rows rows_split(Str text, CellFormat format) {
    text = str_trim(text);
    const char *brackets = format == CELLS_TOKENS ? brackets_of(text) : NULL;
    if (brackets) return split_list(text, brackets);
    Rows rows = {0};
    parse_each_line(line, text) {
        if (!is_blank(line, format)) vec_push(&rows, (Row){line});
    }
    return rows;
}

// In 1,2;3,4 the semicolon may end a row, or the commas may be decimal points. The sign of either
// is that all the parts between semicolons have the same number of commas.
static bool has_groups(Str row) {
    if (!str_contains(row, ";") || find_one_of(row, "\"'") < row.len) return false;
    Strs groups = parse_fields(row, ";");
    ptrdiff_t size = parse_fields(vec_first(&groups), ",").len;
    vec_each(group, &groups) {
        if (parse_fields(*group, ",").len != size) return false;
    }
    return groups.len > 1 && size > 1;
}

// Whether a word must be a whole cell: it is a number or a letter, or it is a cell elsewhere.
static bool stands_alone(Str word, const Names *names) {
    return word.len == 1 || str_to_int(word, &(int64_t){0}) || names_find(names, word) >= 0;
}

// Whether rows that were read as CELLS_FIELDS are ragged because some of them separate their cells
// by spaces, as when 1 2 3 stands above 2,3,1.
static bool mixes_separators(Rows rows, const Names *names) {
    bool ragged = false;
    vec_each(row, &rows) ragged |= row->cells.len != rows.items->cells.len;
    if (!ragged) return false;
    vec_each(row, &rows) {
        vec_each(color, &row->cells) {
            parse_each_word(word, names->items[*color]) {
                if (!stands_alone(word, names)) return false;
            }
        }
    }
    return true;
}

// Whether the names of a board's only row are rows themselves, as in 1 2 3; 2 3 1: each has the
// same number of words, and every word is a number or a letter.
static bool names_are_rows(const Row *row, const Names *names) {
    if (find_one_of(row->source, "\"'") < row->source.len) return false;
    ptrdiff_t size = parse_words(names->items[vec_first(&row->cells)]).len;
    if (size < 2) return false;
    vec_each(color, &row->cells) {
        Strs words = parse_words(names->items[*color]);
        if (words.len != size) return false;
        vec_each(word, &words) {
            if (!stands_alone(*word, names)) return false;
        }
    }
    return true;
}

void rows_read(Rows rows, CellFormat format, Names *names) {
    for (ptrdiff_t i = 0; i < rows.len && format == CELLS_TOKENS; i++)
        if (cells_are_delimited(rows.items[i].source)) format = CELLS_FIELDS;
    vec_each(row, &rows) row->cells = cells_read(row->source, format, names);
    if (format != CELLS_FIELDS) return;

    if (has_groups(rows.items->source))
        str_reject(rows.items->source,
                   "both commas and semicolons separate these cells: put each row on a line of "
                   "its own, or put quotes around names that have a comma in them");
    if (rows.len == 1 && names_are_rows(rows.items, names))
        str_reject(rows.items->source,
                   "this line seems to hold several rows: put each row on a line of its own, or "
                   "put quotes around names that have a space in them");
    if (mixes_separators(rows, names))
        vec_each(row, &rows) row->cells = cells_read(row->source, CELLS_TOKENS, names);
}
