#include "aoc/grid.h"

AocFlood aoc_flood_start(Grid grid, Point start, AocCaller caller) {
    ptrdiff_t first = aoc_grid_index(grid.width, grid.height, start, caller);
    AocFlood flood = {grid_like(int, grid), .len = 1};
    for (ptrdiff_t i = 0; i < grid_area(grid); i++) flood.steps.cells[i] = GRID_UNREACHED;
    flood.steps.cells[first] = 0;
    flood.queue = arena_alloc_raw(grid_area(grid), sizeof(Point), _Alignof(Point));
    flood.queue[0] = start;
    return flood;
}

bool aoc_flood_next(AocFlood *flood, bool is_open) {
    GridSteps steps = flood->steps;
    if (is_open) {
        steps.cells[flood->to] = steps.cells[flood->from] + 1;
        Point from = flood->queue[flood->done], step = POINT_STEPS4[flood->direction - 1];
        flood->queue[flood->len++] = (Point){from.x + step.x, from.y + step.y};
    }
    for (int direction = flood->direction; flood->done < flood->len; flood->done++, direction = 0) {
        Point from = flood->queue[flood->done];
        while (direction < 4) {
            Point step = POINT_STEPS4[direction++], to = {from.x + step.x, from.y + step.y};
            if (!grid_contains(steps, to) || grid_at(steps, to) != GRID_UNREACHED) continue;
            flood->from = (ptrdiff_t)from.y * steps.width + from.x;
            flood->to = (ptrdiff_t)to.y * steps.width + to.x;
            flood->direction = direction;
            return true;
        }
    }
    aoc_arena_return(flood->queue, (size_t)grid_area(steps) * sizeof(Point));
    return false;
}
