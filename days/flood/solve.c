// Runs ever wider searches for a list that is shorter than the best so far, until one search has
// room for every position or the budget ends. The sequence of widths is fixed, so a proof gives the
// same list on every run.
#include "beam.h"

enum { SECOND_WIDTH = 8192, WIDENING = 16, MOST_WIDTH = SECOND_WIDTH << 16 };

// On a small board, a narrow search nearly always finds the shortest list. On a large one, a batch
// costs the same however few positions it holds, so the first search fills it.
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

// `best` is the best result of any search. `repeatable` leaves out the searches that were cut short
// by time or memory, and only it sets the target of the next search, so that a proof does not
// depend on the budget.
static Plan widen(BeamOptions options, Plan repeatable) {
    Plan best = repeatable;
    while (repeatable.at_least < repeatable.moves.len) {
        options.most = (int)repeatable.moves.len - options.regions->finishing_moves - 1;
        options.remark = str_format("%td moves, at least %d", best.moves.len, best.at_least).data;
        int64_t began = clock_ns();
        BeamResult result = beam_search(options);
        Plan found = plan_of(options.regions, result);
        keep_better(&best, found);
        options.full_depth = result.full_depth;
        if (result.out_of_time) {
            // The search was narrowed to meet the deadline, but left time enough to try again.
            if (options.deadline - clock_ns() > clock_ns() - began) continue;
            return best;
        }
        best.out_of_memory = result.out_of_memory || options.width == MOST_WIDTH;
        if (best.out_of_memory) return best;
        keep_better(&repeatable, found);
        options.width = math_max(options.width * WIDENING, SECOND_WIDTH);
    }
    repeatable.proven = true;
    return repeatable;
}

Plan board_solve(const Board *board, Budget budget) {
    int64_t started = clock_ns();
    if (regions_memory(board, FIRST_GAMES) > budget.room) return round_robin_plan(board);
    Regions regions = regions_of(board);
    int64_t graph_made = clock_ns();
    Plan plan = {greedy_moves(&regions, (Colors){0}),
                 regions.finishing_moves + greedy_bound(&regions)};
    // Completing the last list and replaying it will take about twice as long as this did.
    int64_t reserve = 2 * (clock_ns() - graph_made);

    BeamOptions options = {&regions, budget, started, .width = first_width(&regions)};
    options.deadline = budget.nanoseconds ? started + budget.nanoseconds - reserve : INT64_MAX;
    options.full_depth = ((int)plan.moves.len + plan.at_least) / 2 - regions.finishing_moves;
    return widen(options, plan);
}
