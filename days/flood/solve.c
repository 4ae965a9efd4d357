// Ever wider searches for a list shorter than the best so far, until one has room for every
// position or the budget ends. The widths are fixed, so a proof gives the same list on every run.
#include "beam.h"

enum { SMALL_BOARD = 256, SECOND_WIDTH = 8192, WIDENING = 16, MOST_WIDTH = SECOND_WIDTH << 16 };

// On a small board a narrow search is nearly always right. On a large one the time goes into whole
// batches, which may as well be full.
static int first_width(const Regions *regions) { return regions->count <= SMALL_BOARD ? 128 : 512; }

static void improve(Plan *plan, const Regions *regions, BeamResult result) {
    plan->at_least = math_max(plan->at_least, regions->finishing_moves + result.at_least);
    if (result.opening.len == 0) return;
    Colors moves = greedy_moves(regions, result.opening);
    if (moves.len < plan->moves.len) plan->moves = moves;
}

Plan board_solve(const Board *board, Budget budget) {
    int64_t started = clock_ns();
    Regions regions = regions_of(board);
    int finishing = regions.finishing_moves;
    int64_t surveyed = clock_ns();
    Plan plan = {greedy_moves(&regions, (Colors){0}), finishing + greedy_bound(&regions)};
    // About as long again is needed at the end, to complete the last list and to replay it.
    int64_t reserve = 2 * (clock_ns() - surveyed);

    BeamOrder order = {&regions, budget, started, .width = first_width(&regions)};
    order.deadline = budget.nanoseconds ? started + budget.nanoseconds - reserve : INT64_MAX;
    order.full_depth = ((int)plan.moves.len + plan.at_least) / 2 - finishing;
    while (plan.at_least < plan.moves.len) {
        order.most = (int)plan.moves.len - finishing - 1;
        order.remark = str_format("%td moves, at least %d", plan.moves.len, plan.at_least).data;
        BeamResult result = beam_search(order);
        improve(&plan, &regions, result);
        if (result.hurried || order.width == MOST_WIDTH) return plan;
        order.full_depth = result.full_depth;
        order.width = math_max(order.width * WIDENING, SECOND_WIDTH);
    }
    plan.proven = true;
    return plan;
}
