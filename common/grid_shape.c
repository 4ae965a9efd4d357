// New grids from old ones, and from points.
#include <inttypes.h>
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

Grid aoc_grid_pad(Grid grid, int64_t border, int64_t fill, AocCaller caller) {
    if (border < 0 || border > (INT_MAX - grid.width) / 2 || border > (INT_MAX - grid.height) / 2)
        aoc_misuse(caller, "a grid cannot have a border of %" PRId64, border);
    Grid padded = aoc_grid_new(grid.width + 2 * border, grid.height + 2 * border, fill, caller);
    for (int y = 0; y < grid.height && grid.width > 0; y++)
        memcpy(grid_row(padded, y + border) + border, grid_row(grid, y), (size_t)grid.width);
    padded.source = grid.source;
    padded.border = grid.border + (int)border;
    return padded;
}

Grid aoc_grid_crop(Grid grid, Box box, AocCaller caller) {
    if (aoc_box_area(box, caller) == 0) return grid_new(0, 0, 0);
    aoc_grid_index(grid.width, grid.height, box.min, caller);
    aoc_grid_index(grid.width, grid.height, box.max, caller);
    Grid part = aoc_grid_new(box.max.x - box.min.x + 1, box.max.y - box.min.y + 1, 0, caller);
    for (int y = 0; y < part.height; y++)
        memcpy(grid_row(part, y), grid_row(grid, box.min.y + y) + box.min.x, (size_t)part.width);
    return part;
}

Grid grid_plot(const Point *points, ptrdiff_t count) {
    Box box = {0};
    for (ptrdiff_t i = 0; i < count; i++) box_add(&box, points[i]);
    if (box_width(box) > INT_MAX || box_height(box) > INT_MAX)
        aoc_fail((AocFailure){.kind = AOC_EXHAUSTED}, "the points are too far apart for a grid");
    Grid grid = grid_new(box_width(box), box_height(box), '.');
    for (ptrdiff_t i = 0; i < count; i++) grid_at(grid, point_sub(points[i], box.min)) = '#';
    return grid;
}
