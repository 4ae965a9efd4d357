#include "aoc/grid.h"

#include <inttypes.h>
#include <limits.h>

#include "aoc/lanes.h"
#include "aoc/math.h"
#include "aoc/strbuf.h"
#include "label.h"

void aoc_grid_check_size(int64_t width, int64_t height, AocCaller caller) {
    if (width < 0 || height < 0 || width > INT_MAX || height > INT_MAX)
        aoc_misuse(caller, "a grid cannot be %" PRId64 " by %" PRId64, width, height);
}

Grid aoc_grid_new(int64_t width, int64_t height, int64_t fill, AocCaller caller) {
    aoc_grid_check_size(width, height, caller);
    if (fill < SCHAR_MIN || fill > UCHAR_MAX)
        aoc_warn(caller,
                 "%" PRId64 " does not fit a Grid's cell, which is a char: use a GridOf(int)",
                 fill);
    Grid grid = {.width = (int)width, .height = (int)height};
    grid.cells =
        memset(arena_array_raw(grid_area(grid), 1, 1), (uint8_t)fill, (size_t)grid_area(grid));
    return grid;
}

char(grid_get)(Grid grid, Point p, char outside) { return grid_get(grid, p, outside); }

static Point point_of(Grid grid, ptrdiff_t index) {
    return (Point){(int)(index % grid.width), (int)(index / grid.width)};
}

Point(grid_find)(Grid grid, char cell) {
    Str cells = {grid.cells, grid_area(grid)}, wanted = {&cell, 1};
    ptrdiff_t first = str_find(cells, wanted);
    const char *name =
        cell == 1 ? "such cell" : (char[]){'\'', cell, '\'', 0}; // see aoc_grid_look()
    if (first < 0) grid_reject(grid, (Point){0, 0}, "the grid that starts here has no %s", name);

    ptrdiff_t gap = str_find(str_slice(cells, first + 1, cells.len), wanted);
    if (gap >= 0) {
        Point second = point_of(grid, first + 1 + gap);
        grid_reject(grid, second, "a second %s in column %d: there must be only one", name,
                    second.x + 1 - grid.border);
    }
    return point_of(grid, first);
}

Points(grid_find_all)(Grid grid, char cell) {
    Points found = {0};
    grid_each(p, grid)
        if (grid_at(grid, p) == cell) vec_push(&found, p);
    return found;
}

ptrdiff_t(grid_count)(Grid grid, char cell) {
    ptrdiff_t count = 0, i = 0, size = sizeof(ByteLanes);
    for (; i + size <= grid_area(grid); i += size)
        count += __builtin_popcountll(
            lanes_signs((ByteLanes)(lanes_load(grid.cells + i) == (uint8_t)cell)));
    for (; i < grid_area(grid); i++) count += grid.cells[i] == cell;
    return count;
}

Str(grid_text)(Grid grid) {
    StrBuf text = {0};
    for (int y = 0; y < grid.height; y++) {
        strbuf_add(&text, ((Str){grid_row(grid, y), grid.width}));
        strbuf_put(&text, '\n');
    }
    return strbuf_str(&text);
}

void(grid_reject)(Grid grid, Point p, const char *format, ...) {
    va_list args;
    va_start(args, format);
    int row = math_max(0, math_min(p.y, grid.height - 1 - grid.border) - grid.border);
    AocFailure failure = {AOC_REJECTED, .at = grid.source, .line = grid.source ? row : 0};
    aoc_vfail(failure, format, args);
}
