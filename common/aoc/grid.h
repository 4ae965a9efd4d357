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

// `source` is where the first row stands in the input, if the grid was parsed, and `border` is how
// many rows have been put above that one since.
#define GridOf(...) struct AOC_GRID_FIELDS(__VA_ARGS__)
#define AOC_GRID_FIELDS(...) \
    {                        \
        __VA_ARGS__ *cells;  \
        int width, height;   \
        const char *source;  \
        int border;          \
    }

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

// A grid with `fill` in every cell.
#define grid_new(width, height, fill) \
    (aoc_require_char(fill), aoc_grid_new(width, height, fill, AOC_HERE))

// The initialiser of a zeroed GridOf(type) as large as another grid, which it evaluates more than
// once.
#define grid_like(type, grid) \
    { arena_new(type, grid_area(grid)), (grid).width, (grid).height, (grid).source, (grid).border }

#define grid_area(grid) aoc_grid_area(aoc_grid_size(AOC_FRESH, grid))
#define grid_contains(grid, ...) \
    aoc_grid_contains(aoc_grid_size(AOC_FRESH, grid), aoc_place_in_grid(__VA_ARGS__))

// The cell at a point. It is checked, and can be assigned to.
#define grid_at(grid, ...) \
    (*aoc_grid_at(AOC_FRESH, AOC_FRESH, grid, aoc_place_in_grid(__VA_ARGS__)))

// The cell at a point, or `outside` if there is none.
static inline char grid_get(Grid grid, Point p, char outside);

// The point of the grid that `p` falls on if the grid repeats in all directions.
#define grid_wrap(grid, ...) \
    aoc_grid_wrap(aoc_grid_size(AOC_FRESH, grid), aoc_place_in_grid(__VA_ARGS__), AOC_HERE)

// A pointer to the first cell of row `y`, which is checked.
#define grid_row(grid, y) aoc_grid_row(AOC_FRESH, AOC_FRESH, grid, y)

// Runs a statement with the Point `p` at each cell in reading order.
#define grid_each(p, grid) aoc_grid_each(AOC_FRESH, p, grid)

// The only cell that holds `cell`. Rejects the input if there is none, or a second one.
Point grid_find(Grid grid, char cell) AOC_LINK(grid_find);

// All the cells that hold `cell`, in reading order, and how many there are.
Points grid_find_all(Grid grid, char cell) AOC_LINK(grid_find_all);
ptrdiff_t grid_count(Grid grid, char cell) AOC_LINK(grid_count);

// These return new grids, and leave the old one as it is.
AOC_USE_RESULT Grid grid_copy(Grid grid) AOC_LINK(grid_copy);
AOC_USE_RESULT Grid grid_rotate(Grid grid) AOC_LINK(grid_rotate);       // a quarter turn clockwise
AOC_USE_RESULT Grid grid_flip(Grid grid) AOC_LINK(grid_flip);           // left for right
AOC_USE_RESULT Grid grid_transpose(Grid grid) AOC_LINK(grid_transpose); // rows for columns

// A copy with `border` cells of `fill` on every side, so that walks need no check for the edge.
#define grid_pad(grid, border, fill) \
    (aoc_require_char(fill),         \
     aoc_grid_pad(aoc_whole(Grid, "grid_parse() gives", grid), border, fill, AOC_HERE))

// grid_crop(grid, box) is a copy of the cells in a Box, which must lie in the grid.
#define grid_crop(...) aoc_grid_crop(__VA_ARGS__, AOC_HERE)

// The smallest grid that shows `count` points as '#' on '.'.
Grid grid_plot(const Point *points, ptrdiff_t count) AOC_LINK(grid_plot);

// The rows, each ended by a newline.
Str grid_text(Grid grid) AOC_LINK(grid_text);

typedef GridOf(int) GridSteps;

enum { GRID_UNREACHED = -1 };

// The fewest steps from `start` to each cell, or GRID_UNREACHED. A step goes to one of the four
// neighbours if `can_step` allows it for the two cells. <aoc/search.h> searches anything else.
#define grid_bfs(grid, ...) aoc_grid_bfs(grid, __VA_ARGS__, AOC_HERE) // (grid, start, can_step)

// Rejects the input, naming the line that the cell at `p` came from.
_Noreturn void grid_reject(Grid grid, Point p, const char *format, ...) AOC_LINK(grid_reject)
    AOC_PRINTF(3);

// These let the functions above take C strings, and explain some slips. The functions' addresses
// can still be taken.

#define grid_parse(text, ...)                                                         \
    (aoc_require_more("list the cells, as in grid_parse(text, \".#\"), or give NULL", \
                      __VA_ARGS__),                                                   \
     aoc_require_cells(aoc_second_of(text, __VA_ARGS__)),                             \
     grid_parse(str_of(aoc_first_of(text, __VA_ARGS__)), aoc_second_of(text, __VA_ARGS__)))

#define grid_parse_ragged(text, ...)                                                      \
    (aoc_require_more("give a filling, as in grid_parse_ragged(text, ' ')", __VA_ARGS__), \
     aoc_require_char(aoc_second_of(text, __VA_ARGS__)),                                  \
     grid_parse_ragged(str_of(aoc_first_of(text, __VA_ARGS__)), aoc_second_of(text, __VA_ARGS__)))

#define grid_get(...)                                                                \
    (aoc_require(aoc_if_three(aoc_always, aoc_has_braces, __VA_ARGS__)(__VA_ARGS__), \
                 "write grid_get(grid, (Point){x, y}, outside)"),                    \
     grid_get(__VA_ARGS__))

#define grid_find(...) aoc_grid_look(grid_find, __VA_ARGS__)
#define grid_find_all(...) aoc_grid_look(grid_find_all, __VA_ARGS__)
#define grid_count(...) aoc_grid_look(grid_count, __VA_ARGS__)

// What the macros above expand to. A grid's size is a Point.

#define aoc_always(...) 1

// A plain 0 may stand for NULL.
#define aoc_require_cells(cells)                                                            \
    aoc_require(aoc_is_pointer(cells) ||                                                    \
                    aoc_is_surely(!__builtin_choose_expr(aoc_is_integer(cells), cells, 1)), \
                "list the cells in a C string, such as \".#\"")

#define aoc_grid_look(function, ...)                                              \
    (aoc_require_char(aoc_second_of(__VA_ARGS__)),                                \
     (function)(aoc_whole(Grid, "grid_parse() gives", aoc_first_of(__VA_ARGS__)), \
                aoc_second_of(__VA_ARGS__)))

#define aoc_place_in_grid(...) aoc_place_in_grid_(AOC_FRESH, __VA_ARGS__)
#define aoc_place_in_grid_(at, ...)                                                       \
    AOC_BLOCK(AOC_REQUIRE_NO_BRACES(__VA_ARGS__); __auto_type at = (__VA_ARGS__);         \
              AOC_REQUIRE(aoc_has_type(at, Point),                                        \
                          "a place in a grid is one Point: write (Point){x, y} in place " \
                          "of x, y, or *p for a pointer to one");                         \
              at;)

#define aoc_take_grid(self, grid)      \
    __auto_type self = (grid);         \
    AOC_REQUIRE(!aoc_is_pointer(self), \
                "a grid is passed by value: leave out the &, or write * before the pointer")

#define aoc_grid_size(self, grid) \
    AOC_BLOCK(aoc_take_grid(self, grid); (Point){self.width, self.height};)

#define aoc_grid_at(self, at, grid, place)                 \
    AOC_BLOCK(Point at = place; aoc_take_grid(self, grid); \
              self.cells + aoc_grid_index(self.width, self.height, at, AOC_HERE);)

#define aoc_grid_row(self, row, grid, y)                      \
    AOC_BLOCK(ptrdiff_t row = (y); aoc_take_grid(self, grid); \
              self.cells + aoc_index(row, self.height, AOC_HERE) * self.width;)

#define aoc_grid_each(size, p, grid)                                                          \
    for (Point size = aoc_grid_size(AOC_FRESH, grid), p = {0, 0}; p.y < size.y && size.x > 0; \
         p = p.x + 1 < size.x ? (Point){p.x + 1, p.y} : (Point){0, p.y + 1})

Grid aoc_grid_new(int64_t width, int64_t height, int64_t fill, AocCaller caller) AOC_LINK(grid_new);
AOC_USE_RESULT Grid aoc_grid_pad(Grid grid, int64_t border, int64_t fill, AocCaller caller)
    AOC_LINK(grid_pad);
AOC_USE_RESULT Grid aoc_grid_crop(Grid grid, Box box, AocCaller caller) AOC_LINK(grid_crop);
GridSteps aoc_grid_bfs(Grid grid, Point start, bool (*can_step)(char from, char to),
                       AocCaller caller) AOC_LINK(grid_bfs);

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

static inline char(grid_get)(Grid grid, Point p, char outside) {
    if (!aoc_grid_contains((Point){grid.width, grid.height}, p)) return outside;
    return grid.cells[(ptrdiff_t)p.y * grid.width + p.x];
}
