#include "report/table.h"

#include <aoc/math.h>
#include <aoc/strbuf.h>

#include "base/say.h"

enum { GAP = 2, NARROWEST_DETAIL = 12, NARROWEST = 2 };

typedef struct {
    const char *heading;
    bool is_detail, to_right;
    int width; // 0 if it is left out
} Column;

static int width_of(const char *text) {
    return terminal_width(str_of(terminal_line(str_of(text))));
}

static Column column_of(const Table *table, int index) {
    Column column = {0};
    Str heading = str_of(table->headings[index]);
    column.is_detail = str_skip(&heading, "~");
    column.to_right = str_skip(&heading, ">");
    column.heading = heading.data;
    vec_each(row, &table->rows)
        column.width = math_max(column.width, width_of(row->cells[index].text));
    if (column.width > 0) column.width = math_max(column.width, width_of(column.heading));
    return column;
}

// The width of the table if no detail were wider than `detail_width`.
static int total_width(const Column *columns, int detail_width) {
    int total = -GAP;
    for (const Column *column = columns; column < columns + TABLE_COLUMNS; column++)
        if (column->width > 0)
            total +=
                GAP + (column->is_detail ? math_min(column->width, detail_width) : column->width);
    return total;
}

// Narrows the widest columns of one kind, but none below `least`.
static void narrow(Column *columns, int room, bool details, int least) {
    while (total_width(columns, INT32_MAX) > room) {
        Column *widest = NULL;
        for (Column *column = columns; column < columns + TABLE_COLUMNS; column++)
            if (column->is_detail == details && column->width > (widest ? widest->width : least))
                widest = column;
        if (!widest) return;
        widest->width = math_min(widest->width - 1, room);
    }
}

static void fit(Column *columns, int room) {
    for (int i = TABLE_COLUMNS - 1; i > 0 && total_width(columns, NARROWEST_DETAIL) > room; i--)
        if (columns[i].is_detail) columns[i].width = 0;
    narrow(columns, room, true, NARROWEST_DETAIL);
    narrow(columns, room, false, NARROWEST);
}

static void add_row(StrBuf *out, const Column *columns, const TableRow *row) {
    Str rests[TABLE_COLUMNS];
    for (int i = 0; i < TABLE_COLUMNS; i++) {
        const char *text = terminal_line(str_of(row->cells[i].text));
        rests[i] = str_of(columns[i].is_detail ? terminal_fit(text, columns[i].width) : text);
    }
    for (bool more = true; more;) {
        more = false;
        StrBuf line = {0};
        for (int i = 0; i < TABLE_COLUMNS; i++) {
            if (columns[i].width == 0) continue;
            Str piece = terminal_take_line(&rests[i], columns[i].width, true);
            more |= rests[i].len > 0;
            int gap = math_max(columns[i].width - terminal_width(piece), 0);
            int before = columns[i].to_right ? gap : 0;
            strbuf_format(&line, "%*s%s%*s", before, "",
                          terminal_paint(stdout, row->cells[i].style, str_cstr(piece)),
                          gap - before + GAP, "");
        }
        strbuf_format(out, "%.*s\n", STR_ARG(str_trim_end(strbuf_str(&line))));
    }
}

const char *table_text(const Table *table, int room) {
    if (table->rows.len == 0) return "";
    Column columns[TABLE_COLUMNS];
    TableRow headings;
    for (int i = 0; i < TABLE_COLUMNS; i++) {
        columns[i] = column_of(table, i);
        headings.cells[i] = (TableCell){columns[i].heading, STYLE_DIM};
    }
    if (room > 0) fit(columns, room);
    StrBuf out = {0};
    add_row(&out, columns, &headings);
    vec_each(row, &table->rows) add_row(&out, columns, row);
    return strbuf_str(&out).data;
}

void table_print(const Table *table) {
    say_clear_progress();
    fputs(table_text(table, terminal_is(stdout) ? terminal_size(stdout).columns : 0), stdout);
}
