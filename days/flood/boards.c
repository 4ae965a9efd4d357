// From rows to boards, as the parameters say.
#include "board.h"

static bool one_board_a_line(Puzzle *puzzle) {
    const char *value = puzzle_param_text(puzzle, "boards", "one");
    if (!str_eq(value, "one") && !str_eq(value, "lines"))
        puzzle_reject(puzzle, 0, "parameter boards must be one or lines, not '%s'", value);
    return str_eq(value, "lines");
}

static CellFormat cell_format(Puzzle *puzzle) {
    const char *value = puzzle_param_text(puzzle, "cells", "auto");
    if (str_eq(value, "auto")) return CELLS_AUTO;
    if (str_eq(value, "chars")) return CELLS_CHARS;
    if (str_eq(value, "tokens")) return CELLS_TOKENS;
    puzzle_reject(puzzle, 0, "parameter cells must be auto, chars or tokens, not '%s'", value);
}

// The length that most rows have (by Boyer and Moore's vote), so that the odd row is blamed.
static ptrdiff_t usual_length(Rows rows) {
    ptrdiff_t length = 0, lead = 0;
    vec_each(row, &rows) {
        if (lead == 0) length = row->cells.len;
        lead += row->cells.len == length ? 1 : -1;
    }
    return length;
}

static const char *ragged_hint(Rows rows, const Row *row, ptrdiff_t width) {
    Str text = str_trim(row->source);
    bool marked = str_contains(text, ",") || str_contains(text, ";") || str_contains(text, "\t");
    if (row->cells.len > width && marked && str_contains(text, " "))
        return " (a name with a space in it needs quotes)";
    return row == rows.items ? " (is this line a title?)" : "";
}

static Board stack_rows(Rows rows) {
    ptrdiff_t width = usual_length(rows);
    Colors cells = {0};
    vec_each(row, &rows) {
        if (row->cells.len != width)
            str_reject(row->source, "ragged board: this row has %td cell%s where others have %td%s",
                       row->cells.len, row->cells.len == 1 ? "" : "s", width,
                       ragged_hint(rows, row, width));
        if (cells.len + width > MOST_CELLS)
            str_reject(row->source, "the board is too large: the limit is %d cells", MOST_CELLS);
        vec_each(color, &row->cells) vec_push(&cells, *color);
    }
    return (Board){cells.items, (int)width, (int)rows.len};
}

static Board fold_row(const Row *row) {
    int side = 1;
    while (side * side < row->cells.len) side++;
    if (side * side != row->cells.len)
        str_reject(row->source, "with boards=lines a line is a square board, but %td is no square",
                   row->cells.len);
    return (Board){row->cells.items, side, side};
}

static int start_cell(Puzzle *puzzle, const char *start, const Board *board, Str source) {
    int64_t row = board->height / 2, column = board->width / 2;
    Str rest = str_of(start), first = str_cut(&rest, ",");
    if (!str_eq(start, "center") &&
        !(str_to_int(str_trim(first), &row) && str_to_int(str_trim(rest), &column)))
        puzzle_reject(puzzle, 0, "parameter start must be ROW,COL or center, not '%s'", start);
    if (row < 0 || row >= board->height || column < 0 || column >= board->width)
        str_reject(source, "start=%s is outside the board, whose cells are 0,0 to %d,%d", start,
                   board->height - 1, board->width - 1);
    return (int)(row * board->width + column);
}

Boards boards_read(Puzzle *puzzle) {
    bool lines = one_board_a_line(puzzle);
    const char *start = puzzle_param_text(puzzle, "start", "0,0");
    Boards read = {0};
    CellFormat format = cell_format(puzzle);
    if (lines && format == CELLS_AUTO) {
        Str line = rows_first_separated(puzzle->input);
        if (line.len > 0)
            str_reject(line, "with boards=lines each character is a cell: remove this line's "
                             "separators, or add cells=tokens");
        format = CELLS_CHARS;
    }
    Rows rows = rows_read(puzzle->input, format, &read.names);
    for (ptrdiff_t i = 0; i < (lines ? rows.len : 1); i++) {
        Board board = lines ? fold_row(&rows.items[i]) : stack_rows(rows);
        board.start = start_cell(puzzle, start, &board, rows.items[i].source);
        vec_push(&read.boards, board);
    }
    return read;
}
