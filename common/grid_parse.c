// Reads a grid the way people save one, and says exactly what is wrong with anything else.
#include <limits.h>

#include "aoc/grid.h"
#include "aoc/utf8.h"
#include "aoc/vec.h"

typedef Vec(Str) Rows;

typedef struct {
    bool has[UCHAR_MAX + 1];
} Alphabet;

static Alphabet alphabet_of(const char *allowed) {
    Alphabet alphabet = {0};
    for (const unsigned char *c = (const unsigned char *)allowed; *c; c++) {
        int first = *c;
        if (c[1] == '-' && c[2]) c += 2;
        for (int cell = first; cell <= *c; cell++) alphabet.has[cell] = true;
    }
    return alphabet;
}

// The lines from the first to the last that is not blank.
static Rows rows_of(Str text, bool spaces_count) {
    Rows rows = {0};
    str_each_line(line, text) {
        Str row = spaces_count ? line : str_trim_end(line);
        if (row.len > 0 || rows.len > 0) vec_push(&rows, row);
    }
    while (rows.len > 0 && vec_last(&rows).len == 0) rows.len--;
    return rows;
}

static void unindent(Rows rows) {
    ptrdiff_t indent = PTRDIFF_MAX;
    for (ptrdiff_t y = 0; y < rows.len && indent > 0; y++) {
        Str row = rows.items[y];
        ptrdiff_t spaces = row.len - str_trim_start(row).len;
        if (row.len > 0 && spaces < indent) indent = spaces;
    }
    if (indent > 0)
        vec_each(row, &rows) *row = str_slice(*row, indent, row->len);
}

// The length that most rows have (by Boyer and Moore's vote), so that the odd row is blamed.
static ptrdiff_t usual_width(Rows rows) {
    ptrdiff_t width = 0, lead = 0;
    vec_each(row, &rows) {
        if (row->len == 0) continue;
        if (lead == 0) width = row->len;
        lead += row->len == width ? 1 : -1;
    }
    return width;
}

static void check_row(Str row, bool first, ptrdiff_t width, const Alphabet *alphabet,
                      const char *allowed) {
    const char *hint = first && row.len != width ? " (is this line a title?)" : "";
    if (row.len == 0) str_reject(row, "a blank line inside the grid");
    for (ptrdiff_t x = 0; x < row.len; x++)
        if (!alphabet->has[(unsigned char)row.data[x]])
            str_reject(row, "unexpected %s in column %td: cells are %s%s",
                       utf8_describe(str_slice(row, x, row.len)), x + 1,
                       allowed ? str_format("[%s]", allowed).data : "ASCII characters", hint);
    if (row.len != width)
        str_reject(row, "ragged grid: this row has %td cells where others have %td%s", row.len,
                   width, hint);
}

Grid grid_parse(Str text, const char *allowed) {
    Alphabet alphabet = alphabet_of(allowed ? allowed : " -~");
    bool spaces_count = allowed && alphabet.has[' '];
    Rows rows = rows_of(text, spaces_count);
    if (rows.len == 0) str_reject(text, "there is no grid: the input is blank");
    if (!spaces_count) unindent(rows);

    ptrdiff_t width = usual_width(rows);
    if (width > INT_MAX || rows.len > INT_MAX) str_reject(text, "the grid is too large");
    vec_each(row, &rows) check_row(*row, row == rows.items, width, &alphabet, allowed);

    Grid grid = {arena_alloc_raw(rows.len, (size_t)width, 1), (int)width, (int)rows.len,
                 rows.items[0].data};
    for (int y = 0; y < grid.height; y++)
        memcpy(grid_row(grid, y), rows.items[y].data, (size_t)width);
    return grid;
}
