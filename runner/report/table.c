#include "report/table.h"

#include <aoc/strbuf.h>

#include "base/say.h"

static int width_of(const char *text) {
    return terminal_width(str_of(terminal_line(str_of(text))));
}

static void print_row(const Table *table, const TableRow *row, const int *widths) {
    StrBuf line = {0};
    for (int i = 0; i < TABLE_COLUMNS; i++) {
        if (widths[i] == 0) continue;
        TableCell cell = row->cells[i];
        int gap = widths[i] - width_of(cell.text);
        int before = str_starts(table->headings[i], ">") ? gap : 0;
        const char *text = terminal_paint(stdout, cell.style, terminal_line(str_of(cell.text)));
        strbuf_format(&line, "%*s%s%*s  ", before, "", text, gap - before, "");
    }
    printf("%.*s\n", STR_ARG(str_trim_end(strbuf_str(&line))));
}

void table_print(const Table *table) {
    if (table->rows.len == 0) return;
    int widths[TABLE_COLUMNS] = {0};
    TableRow headings = {0};
    for (int i = 0; i < TABLE_COLUMNS; i++) {
        vec_each(row, &table->rows) {
            int width = width_of(row->cells[i].text);
            if (width > widths[i]) widths[i] = width;
        }
        Str heading = str_of(table->headings[i]);
        str_skip(&heading, ">");
        headings.cells[i] = (TableCell){heading.data, STYLE_DIM};
        if (widths[i] > 0 && width_of(heading.data) > widths[i]) widths[i] = width_of(heading.data);
    }
    say_nothing();
    print_row(table, &headings, widths);
    vec_each(row, &table->rows) print_row(table, row, widths);
}
