// A breadth-first search over the sets of flooded cells, with no pruning that could be wrong.
#include "solve.h"

enum { MOST_BITS = 128, MOST_STATES = 200000 };

typedef unsigned __int128 Cells;

typedef struct {
    int from, color;
} Step;

typedef struct {
    int width;
    Cells all, not_first_column;
    Map(int, Cells) of_color;
} Layout;

static Layout layout_of(const Board *board) {
    Layout layout = {board->width};
    for (int cell = 0; cell < board_area(board); cell++) {
        Cells bit = (Cells)1 << cell;
        layout.all |= bit;
        if (cell % board->width > 0) layout.not_first_column |= bit;
        map_at(&layout.of_color, board->cells[cell]) |= bit;
    }
    return layout;
}

static Cells spread(const Layout *layout, Cells flooded, Cells color) {
    for (;;) {
        Cells inner = layout->not_first_column;
        Cells next = (flooded << 1 & inner) | (flooded & inner) >> 1;
        if (layout->width < MOST_BITS) next |= flooded << layout->width | flooded >> layout->width;
        if (!(next & color & ~flooded)) return flooded;
        flooded |= next & color;
    }
}

static Plan plan_to(const Step *steps, int state) {
    Plan plan = {.proven = true};
    if (state == 0) return plan;
    plan = plan_to(steps, steps[state].from);
    vec_push(&plan.moves, steps[state].color);
    plan.at_least++;
    return plan;
}

Plan board_solve(const Board *board, Budget budget) {
    if (board_area(board) > MOST_BITS)
        puzzle_decline(budget.puzzle, "the plain search takes at most %d cells", MOST_BITS);
    Layout layout = layout_of(board);
    Set(Cells) states = {0};
    Vec(Step) steps = {0};
    Cells first_color = map_at(&layout.of_color, board->cells[board->start]);
    set_add(&states, spread(&layout, (Cells)1 << board->start, first_color));
    vec_push(&steps, (Step){0});

    int state = 0;
    for (; states.items[state] != layout.all; state++) {
        if (states.len > MOST_STATES)
            puzzle_decline(budget.puzzle, "the plain search stops at %d positions", MOST_STATES);
        map_each(color, &layout.of_color) {
            if (set_add(&states, spread(&layout, states.items[state], color->value)))
                vec_push(&steps, (Step){state, color->key});
        }
    }
    return plan_to(steps.items, state);
}
