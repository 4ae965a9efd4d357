// Ever wider searches for a list shorter than the best so far, until one has room for every
// position or the budget ends. The widths are fixed, so a proof gives the same list on every run.
#include "beam.h"

enum { SECOND_WIDTH = 8192, WIDENING = 16, MOST_WIDTH = SECOND_WIDTH << 16 };

// On a small board a narrow search is nearly always right. On a large one the time goes into whole
// batches, which may as well be full.
static int first_width(const Regions *regions) {
    int64_t width = (int64_t)regions->count * regions->colors / 12;
    return (int)math_min(math_max(width, 64), 512);
}

static void keep_better(Plan *plan, Plan other) {
    plan->at_least = math_max(plan->at_least, other.at_least);
    if (other.moves.len > 0 && other.moves.len < plan->moves.len) plan->moves = other.moves;
}

static Plan plan_of(const Regions *regions, BeamResult result) {
    Plan plan = {.at_least = regions->finishing_moves + result.at_least};
    if (result.opening.len > 0) plan.moves = greedy_moves(regions, result.opening);
    return plan;
}

// What a narrowed search finds may be the best answer, but it never steers the later searches.
static Plan widen(BeamOrder order, Plan steady) {
    Plan best = steady;
    while (steady.at_least < steady.moves.len) {
        order.most = (int)steady.moves.len - order.regions->finishing_moves - 1;
        order.remark = str_format("%td moves, at least %d", best.moves.len, best.at_least).data;
        int64_t began = clock_ns();
        BeamResult result = beam_search(order);
        Plan found = plan_of(order.regions, result);
        keep_better(&best, found);
        order.full_depth = result.full_depth;
        if (result.hurried) {
            // With this much time left the haste was a false alarm.
            if (order.deadline - clock_ns() > clock_ns() - began) continue;
            return best;
        }
        best.cramped = result.cramped || order.width == MOST_WIDTH;
        if (best.cramped) return best;
        keep_better(&steady, found);
        order.width = math_max(order.width * WIDENING, SECOND_WIDTH);
    }
    steady.proven = true;
    return steady;
}

Plan board_solve(const Board *board, Budget budget) {
    int64_t started = clock_ns();
    Regions regions = regions_of(board);
    int64_t surveyed = clock_ns();
    Plan plan = {greedy_moves(&regions, (Colors){0}),
                 regions.finishing_moves + greedy_bound(&regions)};
    // About as long again is needed at the end, to complete the last list and to replay it.
    int64_t reserve = 2 * (clock_ns() - surveyed);

    BeamOrder order = {&regions, budget, started, .width = first_width(&regions)};
    order.deadline = budget.nanoseconds ? started + budget.nanoseconds - reserve : INT64_MAX;
    order.full_depth = ((int)plan.moves.len + plan.at_least) / 2 - regions.finishing_moves;
    return widen(order, plan);
}
