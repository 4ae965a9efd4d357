// A board as the user wrote it, and the operations on it that need no search.
#pragma once

#include <aoc.h>

enum { MOST_CELLS = 1024 * 1024 };

// A colour is the index of its name in `Boards.names`.
typedef Vec(int) Colors;

typedef struct {
    const int *cells; // row after row
    int width, height;
    int start; // the first flooded cell
} Board;

typedef struct {
    Vec(Board) boards;
    Names names;
} Boards;

// Reads the input as the parameters `boards`, `cells`, `prose` and `start` say, or rejects it.
Boards boards_read(Puzzle *puzzle);

static inline int board_area(const Board *board) { return board->width * board->height; }

// Stores the up to four cells that share an edge with `cell`, and returns how many there are.
static inline int board_neighbors(const Board *board, int cell, int neighbors[4]) {
    int count = 0, x = cell % board->width;
    if (x > 0) neighbors[count++] = cell - 1;
    if (x + 1 < board->width) neighbors[count++] = cell + 1;
    if (cell >= board->width) neighbors[count++] = cell - board->width;
    if (cell + board->width < board_area(board)) neighbors[count++] = cell + board->width;
    return count;
}

// Appends the names of the moves, with spaces between them.
void moves_write(StrBuf *text, Colors moves, const Names *names);

// Reads a line as moves_write() writes it. A name that is on no board becomes -1.
Colors moves_read(Str line, const Names *names);

// Plays a list, and returns for each cell the number of moves after which it is flooded. Returns
// NULL if the list does not flood the whole board.
const int *board_replay(const Board *board, Colors moves);

// Writes a random board; the parameter `colors` says from how many colours it is drawn.
void board_generate(PuzzleGenerator *generator);

// Emits the board before the first move and after each.
void board_show(Puzzle *puzzle, const Board *board, Colors moves);
