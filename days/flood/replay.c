// Plays moves on the cells themselves. It shares nothing with the search, so it can judge it.
#include "board.h"

typedef struct {
    const Board *board;
    Map(int, int) shore; // for each colour, the first of its cells next to the flood, plus one
    int *next;           // the same for the cell that follows in that list
    bool *seen;
} Replay;

static void reach(Replay *replay, int cell) {
    if (replay->seen[cell]) return;
    replay->seen[cell] = true;
    int *first = &map_at(&replay->shore, replay->board->cells[cell]);
    replay->next[cell] = *first;
    *first = cell + 1;
}

// Removes a cell of this colour from the shore, and returns it; or -1.
static int take_from_shore(Replay *replay, int color) {
    int *first = &map_at(&replay->shore, color), cell = *first - 1;
    if (cell >= 0) *first = replay->next[cell];
    return cell;
}

const int *board_replay(const Board *board, Colors moves) {
    int dry = board_area(board), *flooded_after = arena_new(int, dry);
    Replay replay = {board, .next = arena_new(int, dry), .seen = arena_new(bool, dry)};
    reach(&replay, board->start);
    for (int move = 0; move <= moves.len; move++) {
        int color = move == 0 ? board->cells[board->start] : moves.items[move - 1];
        for (int cell, around[4]; (cell = take_from_shore(&replay, color)) >= 0; dry--) {
            flooded_after[cell] = move;
            for (int i = board_neighbors(board, cell, around); i-- > 0;) reach(&replay, around[i]);
        }
    }
    return dry == 0 ? flooded_after : NULL;
}
