// Divides the input into boards, as the parameters say. Where a file could mean another board than
// the one that would be solved, it is refused or draws a warning.
#include "rows.h"

typedef enum { BOARDS_AUTO, BOARDS_ONE, BOARDS_LINES, BOARDS_BLOCKS } Layout;

typedef struct {
    Puzzle *puzzle;
    Layout layout;
    CellFormat format;
    bool prose_is_cells;
    const char *start;
    Boards read;
} Reader;

// The index of a parameter's value among `choices`, of which the first is the default.
static int read_choice(Puzzle *puzzle, const char *name, const char *choices, const char *listed) {
    Strs words = parse_words(choices);
    const char *value = puzzle_param_text(puzzle, name, str_cstr(vec_first(&words)));
    for (int i = 0; i < words.len; i++)
        if (str_eq(words.items[i], value)) return i;
    puzzle_reject(puzzle, 0, "parameter %s must be %s, not '%s'", name, listed, value);
}

static void warn_at(const Reader *reader, Str where, const char *message) {
    int line = 1;
    for (const char *at = reader->puzzle->input.data; at < where.data; at++) line += *at == '\n';
    aoc_warn((AocCaller){NULL, line}, "line %d of the input: %s", line, message);
}

static void add_board(Reader *reader, Board board, Str source) {
    int64_t row = board.height / 2, column = board.width / 2;
    const char *start = reader->start;
    Str rest = str_of(start), first = str_cut(&rest, ",");
    if (!str_eq(start, "center") &&
        !(str_to_int(str_trim(first), &row) && str_to_int(str_trim(rest), &column)))
        puzzle_reject(reader->puzzle, 0, "parameter start must be ROW,COL or center, not '%s'",
                      start);
    if (row < 0 || row >= board.height || column < 0 || column >= board.width)
        str_reject(source, "start=%s is outside the board, whose cells are 0,0 to %d,%d", start,
                   board.height - 1, board.width - 1);
    board.start = (int)(row * board.width + column);
    vec_push(&reader->read.boards, board);
}

static void refuse_prose(const Reader *reader, Rows rows) {
    const Row *row =
        reader->prose_is_cells ? NULL : prose_find(rows, reader->format, &reader->read.names);
    if (row)
        str_reject(row->source, "this line looks like a title or a comment, and no other row has "
                                "its words: remove it, or add prose=cells if it is a row");
}

// The length that most rows have (by Boyer and Moore's vote), so that the error names the odd row.
static ptrdiff_t usual_length(Rows rows) {
    ptrdiff_t length = 0, lead = 0;
    vec_each(row, &rows) {
        if (lead == 0) length = row->cells.len;
        lead += row->cells.len == length ? 1 : -1;
    }
    return length;
}

// The rows of a text, grouped by the blank lines between them: how many rows each block has.
static Ints block_heights(const Reader *reader, Str text, Rows rows) {
    Ints heights = {0};
    const Row *row = rows.items, *end = rows.items + rows.len;
    Strs blocks = rows_blocks(text, reader->format);
    vec_each(block, &blocks) {
        const Row *first = row;
        while (row < end && row->source.data < block->data + block->len) row++;
        if (row > first) vec_push(&heights, row - first);
    }
    return heights;
}

static const char *ragged_hint(const Reader *reader, Str text, Rows rows, const Row *row) {
    Ints heights = block_heights(reader, text, rows);
    if (reader->layout == BOARDS_AUTO && heights.len > 1 && heights.items[0] > 1)
        return " (for several boards between blank lines, add boards=blocks)";
    if (row == rows.items) return " (is this line a title?)";
    vec_each(color, &row->cells) {
        if (str_contains(reader->read.names.items[*color], " "))
            return " (where commas, semicolons or tabs separate cells, a space is part of a name)";
    }
    return "";
}

// Without the parameter `boards`, a blank line may stand inside a board or between two.
static void check_blank_lines(const Reader *reader, Str text, Rows rows) {
    Ints heights = block_heights(reader, text, rows);
    ptrdiff_t width = rows.items->cells.len, squares = 0, tall = 0;
    vec_each(height, &heights) {
        squares += *height == width;
        tall += *height > 1;
    }
    if (tall < 2 || rows.len == width) return;
    Str second = rows.items[heights.items[0]].source;
    if (squares == heights.len)
        str_reject(second,
                   "this could be %td boards of %td x %td between blank lines, or one board of %td "
                   "rows: add boards=blocks for the first reading, or boards=one for the second",
                   squares, width, width, rows.len);
    warn_at(reader, second,
            "the rows before and after the blank line are read as one board; add boards=blocks if "
            "they are several, or boards=one to confirm it");
}

static void read_board(Reader *reader, Str text) {
    Rows rows = rows_split(text, reader->format);
    rows_read(rows, reader->format, &reader->read.names);
    refuse_prose(reader, rows);
    ptrdiff_t width = usual_length(rows);
    Colors cells = {0};
    vec_reserve(&cells, math_min(rows.len * width, MOST_CELLS));
    vec_each(row, &rows) {
        if (row->cells.len != width)
            str_reject(row->source, "ragged board: this row has %td cell%s where others have %td%s",
                       row->cells.len, row->cells.len == 1 ? "" : "s", width,
                       ragged_hint(reader, text, rows, row));
        if (cells.len + width > MOST_CELLS)
            str_reject(row->source, "the board is too large: the limit is %d cells", MOST_CELLS);
        vec_append(&cells, row->cells.items, width);
    }
    if (reader->layout == BOARDS_AUTO) check_blank_lines(reader, text, rows);
    const Row *odd = reader->prose_is_cells ? NULL : doubt_row(rows, &reader->read.names);
    if (odd)
        warn_at(reader, odd->source,
                "this row is read as cells, but is unlike the others; remove it if it is a header "
                "or a rule, or add prose=cells to confirm it");
    if (reader->layout == BOARDS_AUTO && doubt_single_row(rows))
        warn_at(reader, rows.items->source,
                "this is read as a board of one row; put each row on a line of its own, or add "
                "boards=one to confirm it");
    if (!reader->prose_is_cells && doubt_bars(rows))
        warn_at(reader, rows.items->source,
                "the bars are read as cells; remove them if they only draw a table, or add "
                "prose=cells to confirm it");
    add_board(reader, (Board){cells.items, (int)width, (int)rows.len}, rows.items->source);
}

static void read_lines(Reader *reader, Str text) {
    Rows rows = rows_split(text, reader->format);
    vec_each(row, &rows) rows_read((Rows){row, 1, 1}, reader->format, &reader->read.names);
    refuse_prose(reader, rows);
    vec_each(row, &rows) {
        int side = 1;
        while (side * side < row->cells.len) side++;
        if (side * side != row->cells.len)
            str_reject(row->source,
                       "with boards=lines a line is a square board, but %td is no square",
                       row->cells.len);
        add_board(reader, (Board){row->cells.items, side, side}, row->source);
    }
}

static void read_game_ids(Reader *reader, Str text) {
    parse_each_line(line, text) {
        add_board(reader, game_id_read(line, &reader->read.names), line);
        if (reader->read.boards.len > 1 && reader->layout <= BOARDS_ONE)
            str_reject(line, "this is a second game id: add boards=lines to solve them all");
    }
}

static CellFormat detect_format(Str text, Layout layout) {
    if (layout != BOARDS_LINES) return rows_format(text);
    Str line = rows_first_separated(text);
    if (line.len > 0)
        str_reject(line, "with boards=lines each character is a cell: remove this line's "
                         "separators, or add cells=tokens");
    return CELLS_CHARS;
}

static void read_cells(Reader *reader, Str text) {
    if (reader->format == CELLS_AUTO) reader->format = detect_format(text, reader->layout);
    Strs blocks = rows_blocks(text, reader->format);
    if (blocks.len == 0) str_reject(text, "there is no board: every cell is empty");
    if (reader->layout == BOARDS_LINES)
        read_lines(reader, text);
    else if (reader->layout == BOARDS_BLOCKS)
        vec_each(block, &blocks) read_board(reader, *block);
    else
        read_board(reader, text);

    const Names *names = &reader->read.names;
    int pair[2];
    if (doubt_spelling(names, pair))
        aoc_warn((AocCaller){0},
                 "'%s' and '%s' are read as two colours; if they are one, spell them alike",
                 names->items[pair[0]].data, names->items[pair[1]].data);
}

Boards boards_read(Puzzle *puzzle) {
    Reader reader = {puzzle};
    reader.layout = (Layout)read_choice(puzzle, "boards", "auto one lines blocks",
                                        "auto, blocks, one or lines");
    reader.start = puzzle_param_text(puzzle, "start", "0,0");
    reader.format =
        (CellFormat)read_choice(puzzle, "cells", "auto chars tokens", "auto, chars or tokens");
    reader.prose_is_cells = read_choice(puzzle, "prose", "error cells", "error or cells");

    Str text = puzzle->input;
    if (str_trim(text).len == 0) str_reject(text, "there is no board: the input is blank");
    if (game_id_found(text, reader.format == CELLS_AUTO))
        read_game_ids(&reader, text);
    else
        read_cells(&reader, text);
    return reader.read;
}
