#include "board.h"

// Each frame costs a pass over the board, and a large board can take a million moves.
enum { MOST_FRAMES = 1000, SHADES = 128 };

// Two entries a colour: dimmed for a dry cell, then bright for the flood. Past the eight that are
// easiest to tell apart, colours are random.
static const uint32_t *make_palette(void) {
    static const uint32_t FIRST[] = {0xF0524F, 0x3D9BFF, 0xFFD23F, 0x3FCF6E,
                                     0xB66DFF, 0xFF8FC8, 0xFF8F2E, 0x2FD9D9};
    uint32_t *palette = arena_new(uint32_t, 2 * SHADES);
    Random random = {0};
    for (int i = 0; i < SHADES; i++) {
        uint32_t bright =
            i < AOC_COUNT(FIRST) ? FIRST[i] : (uint32_t)(random_bits(&random) >> 40) | 0x303030;
        palette[2 * i] = show_blend(bright, 0x101018, 0.4);
        palette[2 * i + 1] = bright;
    }
    return palette;
}

void board_show(Puzzle *puzzle, const Board *board, Colors moves) {
    const int *flooded_after = board_replay(board, moves);
    const uint32_t *palette = make_palette();
    Grid picture = grid_new(board->width, board->height, 0);
    ptrdiff_t frames = math_min(moves.len, MOST_FRAMES);
    for (ptrdiff_t frame = 0; frame <= frames; frame++) {
        ptrdiff_t move = frame == 0 ? 0 : frame * moves.len / frames;
        int flood = move == 0 ? board->cells[board->start] : moves.items[move - 1];
        for (int cell = 0; cell < board_area(board); cell++) {
            bool wet = flooded_after[cell] <= move;
            picture.cells[cell] = (char)((wet ? flood : board->cells[cell]) % SHADES * 2 + wet);
        }
        show_frame(puzzle, .grid = picture, .palette = palette,
                   .caption = str_format("move %td of %td", move, moves.len).data);
    }
}
