// Plays moves on the cells themselves. It shares no code with the search, so it can check it.
#include "board.h"

typedef struct {
    const Board *board;
    Map(int, int) frontier; // for each colour, the first of its cells next to the flood, plus one
    int *next;              // for each such cell, the next one of its colour, plus one
    bool *seen;
} Replay;

static void reach(Replay *replay, int cell) {
    if (replay->seen[cell]) return;
    replay->seen[cell] = true;
    int *first = &map_at(&replay->frontier, replay->board->cells[cell]);
    replay->next[cell] = *first;
    *first = cell + 1;
}

// Removes and returns a cell of this colour that is next to the flood, or returns -1.
static int take_from_frontier(Replay *replay, int color) {
    int *first = &map_at(&replay->frontier, color), cell = *first - 1;
    if (cell >= 0) *first = replay->next[cell];
    return cell;
}

const int *board_replay(const Board *board, Colors moves) {
    int unflooded = board_area(board), *flooded_after = arena_new(int, unflooded);
    Replay replay = {board, .next = arena_new(int, unflooded), .seen = arena_new(bool, unflooded)};
    reach(&replay, board->start);
    for (int move = 0; move <= moves.len; move++) {
        int color = move == 0 ? board->cells[board->start] : moves.items[move - 1];
        for (int cell, around[4]; (cell = take_from_frontier(&replay, color)) >= 0; unflooded--) {
            flooded_after[cell] = move;
            for (int i = board_neighbors(board, cell, around); i-- > 0;) reach(&replay, around[i]);
        }
    }
    return unflooded == 0 ? flooded_after : NULL;
}
