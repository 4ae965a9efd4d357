// The animation. Cells outside the flood are dim. The flood is bright, and the board shows faintly
// through it.
#include "board.h"

// Frames are limited because each costs a pass over the board, and a list can have a million moves.
enum { MOST_FRAMES = 1000, SHADES = 128 };

// The first eight colours are chosen to be easy to tell apart, and the others are random.
static uint32_t bright(int color) {
    static const uint32_t FIRST[] = {0xF0524F, 0x3D9BFF, 0xFFD23F, 0x3FCF6E,
                                     0xB66DFF, 0xFF8FC8, 0xFF8F2E, 0x2FD9D9};
    if (color < AOC_COUNT(FIRST)) return FIRST[color];
    return (uint32_t)(random_bits(&(Random){(uint64_t)color}) >> 40) | 0x303030;
}

// Each colour has two entries: one for a cell outside the flood, and one for a cell under it.
static void paint(uint32_t palette[2 * SHADES], int flood) {
    for (int color = 0; color < SHADES; color++) {
        *palette++ = show_blend(bright(color), 0x101018, 0.45);
        *palette++ = show_blend(bright(flood), bright(color), 0.08);
    }
}

void board_show(Puzzle *puzzle, const Board *board, Colors moves) {
    const int *flooded_after = board_replay(board, moves);
    uint32_t palette[2 * SHADES];
    Grid picture = grid_new(board->width, board->height, 0);
    ptrdiff_t frames = math_min(moves.len, MOST_FRAMES);
    for (ptrdiff_t frame = 0; frame <= frames; frame++) {
        ptrdiff_t move = frame == 0 ? 0 : frame * moves.len / frames;
        paint(palette, (move == 0 ? board->cells[board->start] : moves.items[move - 1]) % SHADES);
        for (int cell = 0; cell < board_area(board); cell++)
            picture.cells[cell] =
                (char)(board->cells[cell] % SHADES * 2 + (flooded_after[cell] <= move));
        show_frame(puzzle, .grid = picture, .palette = palette,
                   .caption = str_format("move %td of %td", move, moves.len).data);
    }
}
