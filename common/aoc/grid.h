// Rectangles of cells, stored row after row. A Grid holds characters; GridOf(type) holds anything:
//
//     Grid map = grid_parse(puzzle->input, ".#");
//     GridOf(int) visits = grid_like(int, map);
//     grid_each(p, map) grid_at(visits, p) = grid_at(map, p) == '#';
//
// Grids are small handles, passed by value; copies share their cells.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "arena.h"
#include "fail.h"
#include "points.h"

// GridOf(Type): a grid of any type, which grid_like() fills in. It has `width`, `height` and
// `cells`, row after row.
#define GridOf(...) struct AOC_GRID_FIELDS(__VA_ARGS__)
#define AOC_GRID_FIELDS(...)                                                       \
    {                                                                              \
        __VA_ARGS__ *cells;                                                        \
        int width, height;                                                         \
        const char *source; /* where the first row stands in the input, or NULL */ \
        int border;         /* how many rows have been put above that one since */ \
    }

// A grid of characters, with `width`, `height` and `cells`, row after row.
typedef struct AocGrid AOC_GRID_FIELDS(char) Grid;

// Copies a rectangle of characters out of a text. Blank lines around it, spaces after its rows and
// indentation of the whole are ignored, unless `allowed` has a space. Rejects the input, with the
// line, if there is no grid, if rows differ in length, or if a cell is not in `allowed`: a list of
// characters and ranges such as "a-zSE" (put `-` first or last), or NULL for any ASCII. With NULL,
// a grid that has spaces between its cells keeps those after its rows if they make it a rectangle.
Grid grid_parse(Str text, const char *allowed) AOC_LINK(grid_parse);

// The same for a drawing in which spaces count and rows differ in length: short rows are filled up
// with `fill`. Cells are any ASCII, and only the blank lines around the drawing are ignored.
Grid grid_parse_ragged(Str text, char fill) AOC_LINK(grid_parse_ragged);

// A Grid with the character `fill` in every cell.
#define grid_new(width, height, fill) \
    aoc_grid_new(width, height, aoc_checked(!aoc_is_pointer, AOC_ONE_CHARACTER, fill), AOC_HERE)

// The initialiser of a zeroed GridOf(type) as large as another grid, which it evaluates more than
// once. The other grid needs no cells:
//
//     Grid size = {.width = 1000, .height = 1000};
//     GridOf(int) lights = grid_like(int, size);
#define grid_like(type, grid) \
    { arena_new(type, grid_area(grid)), (grid).width, (grid).height, (grid).source, (grid).border }

// grid_area(grid): the number of cells.
#define grid_area(...) aoc_grid_area(aoc_grid_size(AOC_FRESH, __VA_ARGS__))

// grid_contains(grid, p): whether the grid has a cell at a point.
#define grid_contains(grid, ...) \
    aoc_grid_contains(aoc_grid_size(AOC_FRESH, grid), aoc_one_Point(__VA_ARGS__))

// grid_at(grid, p): the cell at a point. It is checked, and can be assigned to.
#define grid_at(grid, ...) (*aoc_grid_at(AOC_FRESH, AOC_FRESH, grid, __VA_ARGS__))

// grid_get(grid, p, outside): the cell at a point, or `outside` if there is none.
#define grid_get(...) aoc_grid_get_form(__VA_ARGS__)(__VA_ARGS__)

// grid_wrap(grid, p): the point of the grid that `p` falls on if the grid repeats in all
// directions.
#define grid_wrap(grid, ...) \
    aoc_grid_wrap(aoc_grid_size(AOC_FRESH, grid), aoc_one_Point(__VA_ARGS__), AOC_HERE)

// A pointer to the first cell of row `y`, which is checked.
#define grid_row(grid, y) aoc_grid_row(AOC_FRESH, AOC_FRESH, grid, y)

// grid_each(p, grid): runs a statement with the Point `p` at each cell in reading order.
#define grid_each(p, ...) aoc_grid_each(AOC_FRESH, p, __VA_ARGS__)

// grid_find(grid, cell): the Point of the only such cell. Rejects the input if there is none, or a
// second one.
#define grid_find(...) aoc_grid_look(grid_find, __VA_ARGS__)

// grid_find_all(grid, cell) gives the Points of all such cells, in reading order, and
// grid_count(grid, cell) their number.
#define grid_find_all(...) aoc_grid_look(grid_find_all, __VA_ARGS__)
#define grid_count(...) aoc_grid_look(grid_count, __VA_ARGS__)

// grid_copy(grid): a new grid of the same type, with its own copy of the cells.
#define grid_copy(...) aoc_grid_from(aoc_cells_copy, AOC_FRESH, __VA_ARGS__)

// These return new grids, and leave the old one as it is. grid_rotate(grid) makes a quarter turn
// clockwise, grid_flip(grid) takes left for right, and grid_transpose(grid) rows for columns.
#define grid_rotate(...) aoc_grid_from(aoc_cells_rotate, AOC_FRESH, __VA_ARGS__)
#define grid_flip(...) aoc_grid_from(aoc_cells_flip, AOC_FRESH, __VA_ARGS__)
#define grid_transpose(...) aoc_grid_from(aoc_cells_transpose, AOC_FRESH, __VA_ARGS__)

// grid_pad(grid, border, fill): a copy with `border` cells of `fill` on every side, so that walks
// need no check for the edge.
#define grid_pad(grid, border, ...) aoc_grid_pad_of(AOC_FRESH, AOC_FRESH, grid, border, __VA_ARGS__)

// grid_crop(grid, box): a copy of the cells in a Box, which must lie in the grid.
#define grid_crop(...) \
    aoc_grid_crop_of(AOC_FRESH, aoc_first_of(__VA_ARGS__), aoc_second_of(__VA_ARGS__))

// grid_plot(&points): the smallest Grid that shows a vector or a set of points as '#' on '.'. It
// also takes an array and a count.
#define grid_plot(...) aoc_if_two(aoc_grid_plot_of, grid_plot, 0, __VA_ARGS__)(__VA_ARGS__)

// grid_text(grid): the rows of a grid of characters as a Str, each ended by a newline.
#define grid_text(...) aoc_grid_text_of(AOC_FRESH, __VA_ARGS__)

// What grid_bfs() returns.
typedef GridOf(int) GridSteps;

// The steps to a cell that grid_bfs() did not reach.
enum { GRID_UNREACHED = -1 };

// grid_bfs(grid, start, can_step): the fewest steps from `start` to each cell as GridSteps, or
// GRID_UNREACHED. A step goes to one of the four neighbours if the function can_step(from, to) is
// true of the two cells' values. <aoc/search.h> searches anything else.
#define grid_bfs(grid, ...)                                                        \
    aoc_grid_bfs(AOC_FRESH, AOC_FRESH, AOC_FRESH, grid, aoc_first_of(__VA_ARGS__), \
                 aoc_second_of(__VA_ARGS__))

// grid_reject(grid, p, format, values...): rejects the input, naming the line that the cell at `p`
// came from.
#define grid_reject(grid, ...) aoc_if_literal(grid_reject, aoc_grid_reject, grid)(grid, __VA_ARGS__)

// What the macros above expand to. A grid's size is a Point, and the library takes a grid of any
// type as a Grid and the size of a cell.

#define grid_parse(...) grid_parse(aoc_text(aoc_first_of(__VA_ARGS__)), aoc_second_of(__VA_ARGS__))
#define grid_parse_ragged(...) \
    grid_parse_ragged(aoc_text(aoc_first_of(__VA_ARGS__)), aoc_second_of(__VA_ARGS__))

#define aoc_take_grid(self, ...)       \
    __auto_type self = (__VA_ARGS__);  \
    AOC_REQUIRE(!aoc_is_pointer(self), \
                "a grid is passed by value: leave out the &, or write * before the pointer")

#define aoc_cells(self) \
    ((Grid){(char *)self.cells, self.width, self.height, self.source, self.border})
#define aoc_cell_size(self) sizeof(__typeof__(*self.cells))

#define AOC_ONE_CHARACTER "this takes one character, not a string: write '#' in place of \"#\""

// Declares `cell` with the type of the cells of `self`. A char may be given as any byte.
#define aoc_take_cell(cell, self, ...)                                                       \
    aoc_evaluate(cell, __VA_ARGS__);                                                         \
    AOC_REQUIRE(!aoc_is_pointer(AOC_JOIN(cell, _given)) || !aoc_has_type(*self.cells, char), \
                AOC_ONE_CHARACTER);                                                          \
    aoc_convert_(cell, *self.cells, aoc_has_type(cell, char))

#define aoc_grid_size(self, ...) \
    AOC_BLOCK(aoc_take_grid(self, __VA_ARGS__); (Point){self.width, self.height};)

#define aoc_grid_at(self, at, grid, ...)                                        \
    AOC_BLOCK(Point at = aoc_one_Point(__VA_ARGS__); aoc_take_grid(self, grid); \
              self.cells + aoc_grid_index(self.width, self.height, at, AOC_HERE);)

#define aoc_grid_row(self, row, grid, y)                      \
    AOC_BLOCK(ptrdiff_t row = (y); aoc_take_grid(self, grid); \
              self.cells + aoc_index(row, self.height, AOC_HERE) * self.width;)

#define aoc_grid_each(size, p, ...)                                      \
    for (Point size = aoc_grid_size(AOC_FRESH, __VA_ARGS__), p = {0, 0}; \
         p.y < size.y && size.x > 0;                                     \
         p = p.x + 1 < size.x ? (Point){p.x + 1, p.y} : (Point){0, p.y + 1})

// A first argument such as (Grid){cells, 3, 3} comes in pieces, and goes straight to the function.
#define aoc_grid_get_form(grid, ...) \
    aoc_if_three(aoc_grid_get, aoc_if_literal(grid_get, aoc_grid_get, grid), __VA_ARGS__)
#define aoc_grid_get(grid, ...)                                                     \
    aoc_grid_get_(AOC_FRESH, AOC_FRESH, AOC_FRESH, grid, aoc_first_of(__VA_ARGS__), \
                  aoc_second_of(__VA_ARGS__))

// clang-format off
#define aoc_grid_get_(self, at, other, grid, p, outside) AOC_BLOCK(  \
    Point at = p;                                                    \
    aoc_take_grid(self, grid);                                       \
    aoc_evaluate(other, outside);                                    \
    aoc_convert_(other, *self.cells, aoc_has_type(other, char));     \
    *(aoc_grid_contains((Point){self.width, self.height}, at)        \
          ? self.cells + ((ptrdiff_t)at.y * self.width + at.x) : &other);)

// Cells that are not characters are first marked in a Grid, with 1 for those that are wanted.
#define aoc_grid_look(function, ...) \
    aoc_grid_look_(function, AOC_FRESH, AOC_FRESH, aoc_first_of(__VA_ARGS__), aoc_second_of(__VA_ARGS__))

#define aoc_grid_look_(function, self, wanted, grid, cell) AOC_BLOCK(                      \
    aoc_take_grid(self, grid);                                                             \
    aoc_take_cell(wanted, self, cell);                                                     \
    enum { aoc_marks = !aoc_has_type(wanted, char) };                                      \
    Grid aoc_grid = aoc_cells(self);                                                       \
    size_t aoc_area = aoc_marks * (size_t)self.width * (size_t)self.height;                \
    if (aoc_marks) aoc_grid.cells = arena_alloc_raw((ptrdiff_t)aoc_area, 1, 1);            \
    for (size_t aoc_at = 0; aoc_marks && aoc_at < aoc_area; aoc_at++)                      \
        aoc_grid.cells[aoc_at] = (char)aoc_equal(self.cells[aoc_at], wanted);              \
    __auto_type aoc_found = (function)(aoc_grid, __builtin_choose_expr(aoc_marks, 1, wanted)); \
    if (aoc_marks) aoc_arena_return(aoc_grid.cells, aoc_area);                             \
    aoc_droppable(aoc_found);)

#define aoc_grid_bfs(self, flood, test, grid, start, can_step) AOC_BLOCK(           \
    Point AOC_JOIN(flood, _start) = aoc_one_Point(start);                           \
    aoc_take(test, can_step);                                                       \
    aoc_take_grid(self, grid);                                                      \
    AOC_REQUIRE(aoc_cell_size(self) == 1 || !aoc_has_type(test, bool (*)(char, char)), \
                "these cells are not characters: the function must take their type"); \
    AocFlood flood = aoc_flood_start(aoc_cells(self), AOC_JOIN(flood, _start), AOC_HERE); \
    for (bool aoc_open = false; aoc_flood_next(&flood, aoc_open);)                  \
        aoc_open = test(self.cells[flood.from], self.cells[flood.to]);              \
    aoc_droppable(flood.steps);)
// clang-format on

// After `start` has declared `self`: the Grid `made`, in the type of `self`.
#define aoc_new_grid(self, start, made)                                                \
    aoc_to_be_used(start; Grid aoc_made = made;                                        \
                   __typeof__(self) aoc_new = {(void *)aoc_made.cells, aoc_made.width, \
                                               aoc_made.height, aoc_made.source, aoc_made.border})

// A block whose value is `aoc_new`, in the form in which this compiler warns if it is not used.
#ifdef __clang__
AOC_USE_RESULT static inline Grid aoc_used(Grid grid) { return grid; }
#define aoc_to_be_used(...) \
    AOC_BLOCK(__VA_ARGS__;  \
              __builtin_choose_expr(aoc_has_type(aoc_new, Grid), aoc_used(aoc_made), aoc_new);)
#else
#define aoc_to_be_used(...) \
    AOC_BLOCK(__VA_ARGS__; (struct { __typeof__(aoc_new) grid; }){aoc_new};).grid
#endif

#define aoc_grid_from(function, self, ...)               \
    aoc_new_grid(self, aoc_take_grid(self, __VA_ARGS__), \
                 function(aoc_cells(self), aoc_cell_size(self)))

#define aoc_grid_pad_of(self, fill, grid, margin, ...)   \
    aoc_new_grid(self, aoc_take_grid(self, grid);        \
                 aoc_take_cell(fill, self, __VA_ARGS__), \
                 aoc_grid_pad(aoc_cells(self), margin, &fill, sizeof fill, AOC_HERE))

#define aoc_grid_crop_of(self, grid, box)         \
    aoc_new_grid(self, aoc_take_grid(self, grid), \
                 aoc_grid_crop(aoc_cells(self), box, aoc_cell_size(self), AOC_HERE))

#define aoc_grid_plot_of(points) aoc_with_points(aoc_plot, AOC_FRESH, points, 0)
#define aoc_plot(items, len, unused) (grid_plot)(items, len)

#define aoc_grid_text_of(self, ...)                                                     \
    AOC_BLOCK(aoc_take_grid(self, __VA_ARGS__);                                         \
              AOC_REQUIRE(aoc_cell_size(self) == 1 && !aoc_has_type(*self.cells, bool), \
                          "only a grid of characters has a text");                      \
              (grid_text)(aoc_cells(self));)

#define aoc_grid_reject(grid, ...) aoc_grid_reject_(AOC_FRESH, grid, __VA_ARGS__)
#define aoc_grid_reject_(self, grid, ...) \
    (grid_reject)(AOC_BLOCK(aoc_take_grid(self, grid); aoc_cells(self);), __VA_ARGS__)

// For a Grid these are also functions, whose addresses can be taken.
char(grid_get)(Grid grid, Point p, char outside) AOC_LINK(grid_get);
Point(grid_find)(Grid grid, char cell) AOC_LINK(grid_find);
Points(grid_find_all)(Grid grid, char cell) AOC_LINK(grid_find_all);
ptrdiff_t(grid_count)(Grid grid, char cell) AOC_LINK(grid_count);
Grid(grid_copy)(Grid grid) AOC_LINK(grid_copy);
Grid(grid_rotate)(Grid grid) AOC_LINK(grid_rotate);
Grid(grid_flip)(Grid grid) AOC_LINK(grid_flip);
Grid(grid_transpose)(Grid grid) AOC_LINK(grid_transpose);
Grid(grid_plot)(const Point *points, ptrdiff_t count) AOC_LINK(grid_plot);
Str(grid_text)(Grid grid) AOC_LINK(grid_text);
_Noreturn void(grid_reject)(Grid grid, Point p, const char *format, ...) AOC_LINK(grid_reject)
    AOC_PRINTF(3);

Grid aoc_grid_new(int64_t width, int64_t height, int64_t fill, AocCaller caller) AOC_LINK(grid_new);
Grid aoc_cells_copy(Grid grid, size_t size) AOC_LINK(cells_copy);
Grid aoc_cells_rotate(Grid grid, size_t size) AOC_LINK(cells_rotate);
Grid aoc_cells_flip(Grid grid, size_t size) AOC_LINK(cells_flip);
Grid aoc_cells_transpose(Grid grid, size_t size) AOC_LINK(cells_transpose);
Grid aoc_grid_pad(Grid grid, int64_t border, const void *fill, size_t size, AocCaller caller)
    AOC_LINK(grid_pad);
Grid aoc_grid_crop(Grid grid, Box box, size_t size, AocCaller caller) AOC_LINK(grid_crop);

// A breadth-first search that asks about one step at a time, between the cells at two indices.
typedef struct {
    GridSteps steps;
    ptrdiff_t from, to;
    Point *queue;
    ptrdiff_t done, len; // of the queue
    int direction;       // the next one from queue[done]
} AocFlood;

AocFlood aoc_flood_start(Grid grid, Point start, AocCaller caller) AOC_LINK(flood_start);

// Takes the answer about the last step, and says whether there is another to ask about.
bool aoc_flood_next(AocFlood *flood, bool is_open) AOC_LINK(flood_next);

// Stops the program unless a grid can have this size.
void aoc_grid_check_size(int64_t width, int64_t height, AocCaller caller) AOC_LINK(grid_check_size);

AOC_CORE ptrdiff_t aoc_grid_area(Point size) { return (ptrdiff_t)size.x * size.y; }

AOC_CORE bool aoc_grid_contains(Point size, Point p) {
    return (unsigned)p.x < (unsigned)size.x && (unsigned)p.y < (unsigned)size.y;
}

AOC_CORE ptrdiff_t aoc_grid_index(int width, int height, Point p, AocCaller caller) {
    if (!aoc_grid_contains((Point){width, height}, p))
        aoc_misuse(caller, "(%d, %d) is outside the grid, which is %d wide and %d high", p.x, p.y,
                   width, height);
    return (ptrdiff_t)p.y * width + p.x;
}

// Most points are in the grid already, and need no division.
AOC_CORE int aoc_wrap(int at, int size, AocCaller caller) {
    if (__builtin_expect((unsigned)at < (unsigned)size, 1)) return at;
    if (size <= 0) aoc_misuse(caller, "a modulus must be positive, not %d", size);
    return at % size + (at % size < 0 ? size : 0);
}

AOC_CORE Point aoc_grid_wrap(Point size, Point p, AocCaller caller) {
    return (Point){aoc_wrap(p.x, size.x, caller), aoc_wrap(p.y, size.y, caller)};
}
