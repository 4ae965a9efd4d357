#include "aoc/grid.h"
#include "scratch.h"

GridSteps aoc_grid_bfs(Grid grid, Point start, bool (*can_step)(char from, char to),
                       AocCaller caller) {
    GridSteps steps = grid_like(int, grid);
    for (ptrdiff_t i = 0; i < grid_area(grid); i++) steps.cells[i] = GRID_UNREACHED;
    steps.cells[aoc_grid_index(grid.width, grid.height, start, caller)] = 0;

    SCRATCH(Point, todo, grid_area(grid));
    todo[0] = start;
    for (ptrdiff_t next = 0, count = 1; next < count; next++) {
        Point from = todo[next];
        point_each_neighbor4(to, from) {
            if (!grid_contains(grid, to) || grid_at(steps, to) != GRID_UNREACHED) continue;
            if (!can_step(grid_at(grid, from), grid_at(grid, to))) continue;
            grid_at(steps, to) = grid_at(steps, from) + 1;
            todo[count++] = to;
        }
    }
    return steps;
}
