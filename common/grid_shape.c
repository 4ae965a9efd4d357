// New grids from old ones, and from points.
#include <limits.h>

#include "aoc/grid.h"

Grid grid_transpose(Grid grid) {
    Grid turned = grid_new(grid.height, grid.width, 0);
    grid_each(p, grid) grid_at(turned, (Point){p.y, p.x}) = grid_at(grid, p);
    return turned;
}

static Grid flip_in_place(Grid grid) {
    for (int y = 0; y < grid.height; y++)
        aoc_vec_reverse(grid_row(grid, y), grid.width, 0, 1, AOC_HERE);
    return grid;
}

Grid grid_flip(Grid grid) { return flip_in_place(grid_copy(grid)); }

Grid grid_rotate(Grid grid) { return flip_in_place(grid_transpose(grid)); }

Grid aoc_grid_pad(Grid grid, int border, char fill, AocCaller caller) {
    if (border < 0 || border > (INT_MAX - grid.width) / 2 || border > (INT_MAX - grid.height) / 2)
        aoc_misuse(caller, "a grid cannot have a border of %d", border);
    Grid padded = grid_new(grid.width + 2 * border, grid.height + 2 * border, fill);
    for (int y = 0; y < grid.height && grid.width > 0; y++)
        memcpy(grid_row(padded, y + border) + border, grid_row(grid, y), (size_t)grid.width);
    padded.source = grid.source;
    padded.border = grid.border + border;
    return padded;
}

Grid grid_plot(const Point *points, ptrdiff_t count) {
    Box box = {0};
    for (ptrdiff_t i = 0; i < count; i++) box_add(&box, points[i]);
    if (box_width(box) > INT_MAX || box_height(box) > INT_MAX)
        aoc_fail((AocFailure){.kind = AOC_EXHAUSTED}, "the points are too far apart for a grid");
    Grid grid = grid_new((int)box_width(box), (int)box_height(box), '.');
    for (ptrdiff_t i = 0; i < count; i++) grid_at(grid, point_sub(points[i], box.min)) = '#';
    return grid;
}
