#include "aoc/deque.h"
#include "aoc/grid.h"

GridSteps aoc_grid_bfs(Grid grid, Point start, bool (*can_step)(char from, char to),
                       AocCaller caller) {
    GridSteps steps = grid_like(int, grid);
    for (ptrdiff_t i = 0; i < grid_area(grid); i++) steps.cells[i] = GRID_UNREACHED;
    steps.cells[aoc_grid_index(grid.width, grid.height, start, caller)] = 0;

    Deque(Point) todo = {0};
    deque_push_back(&todo, start);
    while (todo.len > 0) {
        Point from = deque_pop_front(&todo);
        point_each_neighbor4(to, from) {
            if (!grid_contains(grid, to) || grid_at(steps, to) != GRID_UNREACHED) continue;
            if (!can_step(grid_at(grid, from), grid_at(grid, to))) continue;
            grid_at(steps, to) = grid_at(steps, from) + 1;
            deque_push_back(&todo, to);
        }
    }
    return steps;
}
