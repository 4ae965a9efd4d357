// New grids from old ones, and from points. The cells have `size` bytes.
#include <inttypes.h>
#include <limits.h>

#include "aoc/grid.h"
#include "label.h"

static Grid unset_grid(int width, int height, size_t size) {
    size_t align = size & -size; // a type's alignment divides its size
    return (Grid){arena_array_raw((ptrdiff_t)width * height, size, align < 4096 ? align : 4096),
                  width, height};
}

// A way to read a grid: from a first cell, and by these steps from cell to cell and row to row.
typedef struct {
    ptrdiff_t first, across, down;
} Scan;

AOC_INLINE void gather(Grid to, const char *cells, Scan scan, ptrdiff_t size) {
    char *next = to.cells;
    for (int y = 0; y < to.height; y++)
        for (int x = 0; x < to.width; x++, next += size)
            memcpy(next, cells + (scan.first + y * scan.down + x * scan.across) * size,
                   (size_t)size);
}

static Grid scanned(Grid grid, size_t size, int width, int height, Scan scan) {
    Grid made = unset_grid(width, height, size);
    if (size == 1) // a copy of a constant size is one instruction
        gather(made, grid.cells, scan, 1);
    else
        gather(made, grid.cells, scan, (ptrdiff_t)size);
    return made;
}

Grid aoc_cells_copy(Grid grid, size_t size) {
    char *cells = unset_grid(grid.width, grid.height, size).cells;
    if (grid.cells) memcpy(cells, grid.cells, (size_t)grid_area(grid) * size);
    grid.cells = cells;
    return grid;
}

Grid aoc_cells_flip(Grid grid, size_t size) {
    grid.cells =
        scanned(grid, size, grid.width, grid.height, (Scan){grid.width - 1, -1, grid.width}).cells;
    return grid;
}

Grid aoc_cells_transpose(Grid grid, size_t size) {
    return scanned(grid, size, grid.height, grid.width, (Scan){0, grid.width, 1});
}

Grid aoc_cells_rotate(Grid grid, size_t size) {
    return scanned(grid, size, grid.height, grid.width,
                   (Scan){grid_area(grid) - grid.width, -grid.width, 1});
}

Grid(grid_copy)(Grid grid) { return grid_copy(grid); }
Grid(grid_flip)(Grid grid) { return grid_flip(grid); }
Grid(grid_transpose)(Grid grid) { return grid_transpose(grid); }
Grid(grid_rotate)(Grid grid) { return grid_rotate(grid); }

Grid aoc_grid_pad(Grid grid, int64_t border, const void *fill, size_t size, AocCaller caller) {
    if (border < 0 || border > (INT_MAX - grid.width) / 2 || border > (INT_MAX - grid.height) / 2)
        aoc_misuse(caller, "a grid cannot have a border of %" PRId64, border);
    int width = grid.width + 2 * (int)border, height = grid.height + 2 * (int)border;
    Grid padded = scanned((Grid){(char *)fill}, size, width, height, (Scan){0});
    size_t row = (size_t)grid.width * size;
    for (int y = 0; y < grid.height && row > 0; y++)
        memcpy(padded.cells + (size_t)((y + border) * width + border) * size,
               grid.cells + (size_t)y * row, row);
    padded.source = grid.source;
    padded.border = grid.border + (int)border;
    return padded;
}

Grid aoc_grid_crop(Grid grid, Box box, size_t size, AocCaller caller) {
    if (aoc_box_area(box, caller) == 0) return unset_grid(0, 0, size);
    ptrdiff_t first = aoc_grid_index(grid.width, grid.height, box.min, caller);
    aoc_grid_index(grid.width, grid.height, box.max, caller);
    return scanned(grid, size, (int)box_width(box), (int)box_height(box),
                   (Scan){first, 1, grid.width});
}

Grid(grid_plot)(const Point *points, ptrdiff_t count) {
    Box box = {0};
    for (ptrdiff_t i = 0; i < count; i++) box_add(&box, points[i]);
    if (box_width(box) > INT_MAX || box_height(box) > INT_MAX)
        aoc_fail((AocFailure){.kind = AOC_EXHAUSTED}, "the points are too far apart for a grid");
    Grid grid = grid_new(box_width(box), box_height(box), '.');
    for (ptrdiff_t i = 0; i < count; i++) grid_at(grid, point_sub(points[i], box.min)) = '#';
    return grid;
}
