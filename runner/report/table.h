// Aligned columns on stdout. Cells are made safe for the terminal here.
#pragma once

#include <aoc/vec.h>

#include "base/terminal.h"

enum { TABLE_COLUMNS = 12 };

typedef struct {
    const char *text; // or NULL
    Style style;
} TableCell;

typedef struct {
    TableCell cells[TABLE_COLUMNS];
} TableRow;

// A column is left out if all its cells are empty. A heading may start with marks, in this order:
//
//     ~   a detail: in a narrow window it is cut short, or left out unless it is the first column
//     >   aligned to the right
typedef struct {
    const char *headings[TABLE_COLUMNS];
    Vec(TableRow) rows;
} Table;

// table_row(&table, {"2022/12", STYLE_BOLD}, {title});
#define table_row(table, ...) vec_push(&(table)->rows, (TableRow){{__VA_ARGS__}})

// The table's lines, at most `room` columns wide, or as wide as they need for 0. Only details are
// ever cut short; any other cell that is too wide continues on the next line.
const char *table_text(const Table *table, int room);

// On a terminal the table fits the window. Anywhere else it is printed whole.
void table_print(const Table *table);
