// The last resort, for a board whose graph of regions does not fit in memory: the colours next to
// the flood take turns. It needs five bytes a cell, and linear time.
#include "solve.h"

typedef struct {
    const Board *board;
    Map(int, int) waiting; // for each colour, the first of its cells next to the flood, plus one
    int *next;             // for each such cell, the following one of its colour, plus one
    bool *seen;
    Colors moves; // those made so far, and then the colours that wait for their turn
} Turns;

static void add_waiting(Turns *turns, int cell, int playing) {
    if (turns->seen[cell]) return;
    int color = turns->board->cells[cell], *first = &map_at(&turns->waiting, color);
    if (*first == 0 && color != playing) vec_push(&turns->moves, color);
    turns->seen[cell] = true;
    turns->next[cell] = *first;
    *first = cell + 1;
}

static void play(Turns *turns, int color) {
    for (int cell, around[4]; (cell = map_at(&turns->waiting, color) - 1) >= 0;) {
        map_put(&turns->waiting, color, turns->next[cell]);
        for (int i = board_neighbors(turns->board, cell, around); i-- > 0;)
            add_waiting(turns, around[i], color);
    }
}

Plan round_robin_plan(const Board *board) {
    int area = board_area(board), first = board->cells[board->start];
    Turns turns = {board, .next = arena_new(int, area), .seen = arena_new(bool, area)};
    add_waiting(&turns, board->start, first);
    play(&turns, first);
    for (ptrdiff_t i = 0; i < turns.moves.len; i++) play(&turns, turns.moves.items[i]);
    // Every colour but the first must be played.
    return (Plan){turns.moves, (int)turns.waiting.len - 1, .out_of_memory = true};
}
