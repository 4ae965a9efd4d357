// The steps by which boards.c reads a board. A function that finds a fault rejects the input, at
// the line of that fault.
#pragma once

#include "board.h"

typedef enum {
    CELLS_AUTO,
    CELLS_CHARS,  // each character is a cell
    CELLS_TOKENS, // cells are separated by spaces, commas, semicolons or tabs
    CELLS_FIELDS, // the same, except that a space between two words is part of a name
} CellFormat;

#define SEPARATORS " \t,;"
#define UPPER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

typedef struct {
    Str source; // the row's text in the input
    Colors cells;
} Row;

typedef Vec(Row) Rows;

static inline bool is_one_of(char byte, const char *bytes) { return byte && strchr(bytes, byte); }

// The index of the first byte of `text` that is one of `bytes`, or else the text's length.
static inline ptrdiff_t find_one_of(Str text, const char *bytes) {
    ptrdiff_t index = 0;
    while (index < text.len && !is_one_of(text.data[index], bytes)) index++;
    return index;
}

// Removes and returns the first `count` bytes of `*rest`.
static inline Str take(Str *rest, ptrdiff_t count) {
    Str taken = str_slice(*rest, 0, count);
    *rest = str_slice(*rest, count, rest->len);
    return taken;
}

static inline bool all_are_numbers(const Names *names) {
    set_each(name, names) {
        if (!str_to_int(*name, &(int64_t){0})) return false;
    }
    return true;
}

// Cuts the text of one row into at least one cell. New colours are added to `names`.
Colors cells_read(Str row, CellFormat format, Names *names);

// Whether a comma, semicolon or tab stands between two cells of a row.
bool cells_are_delimited(Str row);

// CELLS_TOKENS for a text that is a list or has separators, and otherwise CELLS_CHARS.
CellFormat rows_format(Str text);

// The first line that has a separator between its ends, or an empty text.
Str rows_first_separated(Str text);

// The runs of lines between blank lines. A spreadsheet's empty row, such as ",,,", is blank too.
Strs rows_blocks(Str text, CellFormat format);

// Finds the rows of a text that is not blank: its lines, or the items of a nested list. This fills
// in only their `source`.
Rows rows_split(Str text, CellFormat format);

// Fills in the `cells` of one board's rows, which may turn out to differ in length.
void rows_read(Rows rows, CellFormat format, Names *names);

// The first row that seems to be a title or a comment and not a row of the board, or NULL.
const Row *prose_find(Rows rows, CellFormat format, const Names *names);

// A row that does not look like prose, but is unlike the others as a header would be; or NULL.
const Row *doubt_row(Rows rows, const Names *names);

// Whether the only row of a board looks like several rows on one line, as 123/231/312 does.
bool doubt_single_row(Rows rows);

// Whether the rows are those of a table drawn with bars, as |1|2| is.
bool doubt_bars(Rows rows);

// Looks for two colours whose names may be spellings of one name, such as Red and red, or 1 and
// 1.0. Stores them in `pair`.
bool doubt_spelling(const Names *names, int pair[2]);

// Whether a text is meant as game ids of Simon Tatham's Flood, such as 3x2:012120,5. With
// `lenient`, that includes ids with mistakes, which could also be rows of a board.
bool game_id_found(Str text, bool lenient);

// Reads a line that is one game id.
Board game_id_read(Str line, Names *names);
