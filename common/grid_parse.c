// Reads a grid the way people save one, and says exactly what is wrong with anything else.
#include <limits.h>

#include "aoc/grid.h"
#include "aoc/lanes.h"
#include "aoc/utf8.h"
#include "aoc/vec.h"
#include "chars.h"
#include "label.h"

typedef Vec(Str) Rows;

typedef struct {
    bool has[UCHAR_MAX + 1];
} Alphabet;

static Alphabet alphabet_of(const char *allowed) {
    Alphabet alphabet = {0};
    for (Str list = str_of(allowed); list.len > 0;) {
        Range range = take_range(&list);
        for (int cell = range.first; cell <= range.last; cell++) alphabet.has[cell] = true;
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
    if (rows.len == 0) str_reject(text, "there is no grid: the input is blank");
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
        str_reject(row, "ragged grid: this row has %td cell%s where others have %td%s%s", row.len,
                   row.len == 1 ? "" : "s", width, hint,
                   str_contains(row, " ") ? "; grid_parse_ragged() fills up short rows" : "");
}

// Checks a vector of cells at a time. False may also mean that the cells are too few for that, or
// that `allowed` is more than four ranges of printable ASCII.
static bool surely_allowed(Str cells, Str allowed) {
    Range ranges[4];
    for (int i = 0; i < AOC_COUNT(ranges); i++) {
        if (allowed.len == 0 && i == 0) return false;
        Range range = ranges[i] = allowed.len ? take_range(&allowed) : ranges[0];
        if (range.first < ' ' || range.last < range.first || range.last > '~') return false;
    }
    ptrdiff_t size = sizeof(ByteLanes), last = cells.len - size;
    if (allowed.len > 0 || last < 0) return false;

    ByteLanes strays = {0};
    for (ptrdiff_t at = 0; at < cells.len; at += size) {
        ByteLanes some = lanes_load(cells.data + (at < last ? at : last)),
                  outside = ~(ByteLanes){0};
        LANES_UNROLL
        for (int i = 0; i < AOC_COUNT(ranges); i++)
            outside &= (some - ranges[i].first) | (ranges[i].last - some);
        strays |= outside;
    }
    return lanes_signs(strays) == 0;
}

// The short cut for a text that is nothing but a valid grid. Anything else gives no cells.
static Grid parse_clean(Str text, const char *allowed) {
    ptrdiff_t width = str_find(text, "\n");
    if (width <= 0 || text.len > INT_MAX || text.len % (width + 1) != 0) return (Grid){0};
    Grid grid = {.width = (int)width, .height = (int)(text.len / (width + 1)), .source = text.data};
    grid.cells = arena_array_raw(grid_area(grid), 1, 1);
    for (ptrdiff_t y = 0; y < grid.height; y++) {
        const char *row = text.data + y * (width + 1);
        if (row[width] != '\n') return (Grid){0};
        memcpy(grid.cells + y * width, row, (size_t)width);
    }
    return surely_allowed((Str){grid.cells, grid_area(grid)}, str_of(allowed)) ? grid : (Grid){0};
}

// The first row whose length differs from the usual one, or NULL.
static const Str *odd_row(Rows rows) {
    ptrdiff_t width = usual_width(rows);
    vec_each(row, &rows)
        if (row->len != width) return row;
    return NULL;
}

static bool has_inner_space(Rows rows) {
    vec_each(row, &rows)
        if (str_contains(str_trim(*row), " ")) return true;
    return false;
}

// For when `allowed` does not list a space. The spaces after the rows may be cells all the same, if
// the rows are ragged without them and a rectangle with them.
static Rows trimmed_rows(Str text, const char *allowed) {
    Rows rows = rows_of(text, false);
    const Str *odd = odd_row(rows);
    if (odd) {
        Rows whole = rows_of(text, true);
        if (!odd_row(whole) && !allowed && has_inner_space(whole)) return whole;
        if (!odd_row(whole))
            str_reject(*odd,
                       "the rows are equally long only with the spaces at their ends, which are "
                       "dropped: if they are cells, list a space, as in grid_parse(text, \" %s\")",
                       allowed ? allowed : "!-~");
    }
    unindent(rows);
    return rows;
}

static Grid parse_untidy(Str text, const char *allowed) {
    Alphabet alphabet = alphabet_of(allowed ? allowed : " -~");
    Rows rows = allowed && alphabet.has[' '] ? rows_of(text, true) : trimmed_rows(text, allowed);

    ptrdiff_t width = usual_width(rows);
    if (width > INT_MAX || rows.len > INT_MAX) str_reject(text, "the grid is too large");
    vec_each(row, &rows) check_row(*row, row == rows.items, width, &alphabet, allowed);

    Grid grid = {arena_array_raw(rows.len * width, 1, 1), (int)width, (int)rows.len,
                 rows.items[0].data};
    for (int y = 0; y < grid.height; y++)
        memcpy(grid_row(grid, y), rows.items[y].data, (size_t)width);
    return grid;
}

Grid(grid_parse)(Str text, const char *allowed) {
    Grid grid = parse_clean(text, allowed ? allowed : "!-~");
    return grid.cells ? grid : parse_untidy(text, allowed);
}

Grid(grid_parse_ragged)(Str text, char fill) {
    Rows rows = rows_of(text, false);
    Alphabet alphabet = alphabet_of(" -~");
    ptrdiff_t width = 0;
    vec_each(row, &rows) {
        if (row->len > 0) check_row(*row, false, row->len, &alphabet, NULL);
        if (row->len > width) width = row->len;
    }
    if (width > INT_MAX || rows.len > INT_MAX) str_reject(text, "the grid is too large");

    Grid grid = grid_new((int)width, (int)rows.len, fill);
    grid.source = rows.items[0].data;
    for (int y = 0; y < grid.height; y++)
        memcpy(grid_row(grid, y), rows.items[y].data, (size_t)rows.items[y].len);
    return grid;
}
