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

// A column is left out if all its cells are empty. A heading that starts with `>` aligns it right.
typedef struct {
    const char *headings[TABLE_COLUMNS];
    Vec(TableRow) rows;
} Table;

// table_row(&table, {"2022/12", STYLE_BOLD}, {title});
#define table_row(table, ...) vec_push(&(table)->rows, (TableRow){{__VA_ARGS__}})

void table_print(const Table *table);
