// Points and boxes in the plane. x grows to the right and y grows downwards, as in a file.
// Arithmetic whose result does not fit an int wraps around, and warns at the caller's line.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "fail.h"
#include "internal/coordinate.h"

// A place or a step:  (Point){x, y}
typedef struct {
    int x, y;
} Point;

// The steps to the four neighbours. Up is (0, -1).
#define POINT_UP ((Point){0, -1})
#define POINT_RIGHT ((Point){1, 0})
#define POINT_DOWN ((Point){0, 1})
#define POINT_LEFT ((Point){-1, 0})

// The steps to the four and the eight neighbours, clockwise from up.
static const Point POINT_STEPS4[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
static const Point POINT_STEPS8[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                      {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

// a + b, a - b and p * factor.
Point point_add(Point a, Point b) AOC_LINK(point_add);
Point point_sub(Point a, Point b) AOC_LINK(point_sub);
Point point_scale(Point p, int factor) AOC_LINK(point_scale);

// A direction after a quarter turn, as seen on the page.
Point point_turn_right(Point p) AOC_LINK(point_turn_right);
Point point_turn_left(Point p) AOC_LINK(point_turn_left);

// Whether two points are the same.
static inline bool point_eq(Point a, Point b) { return a.x == b.x && a.y == b.y; }

// Each coordinate as -1, 0 or 1: a king's move towards `p`.
static inline Point point_sign(Point p) {
    return (Point){(p.x > 0) - (p.x < 0), (p.y > 0) - (p.y < 0)};
}

// The distance in steps to four neighbours, and in steps to eight.
static inline int64_t point_manhattan(Point a, Point b);
static inline int64_t point_chebyshev(Point a, Point b);

// The square of the straight-line distance. One that does not fit stops the program.
int64_t point_distance_squared(Point a, Point b) AOC_LINK(point_distance_squared);

// The step that one of ^>v<, URDL or NESW stands for, or (0, 0) for any other character.
static inline Point point_direction(char name);

// point_each_neighbor4(next, p) and point_each_neighbor8(next, p) run a statement with the Point
// `next` at each neighbour of `p`, clockwise from up.
#define point_each_neighbor4(next, ...) \
    aoc_each_step(next, Point, POINT_STEPS4, aoc_point_add, __VA_ARGS__)
#define point_each_neighbor8(next, ...) \
    aoc_each_step(next, Point, POINT_STEPS8, aoc_point_add, __VA_ARGS__)

// A rectangle of cells, such as (Box){{0, 0}, {9, 9}}. A zeroed box is empty, so the box of just
// the origin must come from box_of() or box_add().
typedef struct {
    Point min, max; // both included
    bool any;       // set by the calls below in a box that is not empty; clearing it empties that
    bool had_any;   // private: tells such a box from one that was written as its corners
} Box;

// The box between two opposite corners, in any order.
static inline Box box_of(Point a, Point b);

// Extends a box as little as it takes to hold a point.
static inline void box_add(Box *box, Point p);

// Whether a point lies in a box, edges included.
static inline bool box_contains(Box box, Point p);

// box_each(p, box): runs a statement with the Point `p` at each cell of a box, in reading order.
#define box_each(p, ...) aoc_box_each(AOC_FRESH, box, p, __VA_ARGS__)

// How many cells a box is wide and high.
int64_t box_width(Box box) AOC_LINK(box_width);
int64_t box_height(Box box) AOC_LINK(box_height);

// box_area(box): how many cells a box has.
#define box_area(...) aoc_box_area(__VA_ARGS__, AOC_HERE)

// The box with `margin` more cells on every side, or fewer if that is negative.
Box box_grow(Box box, int margin) AOC_LINK(box_grow);

// The cells that two boxes share, and whether there are any.
AOC_USE_RESULT static inline Box box_intersect(Box a, Box b);
static inline bool box_overlaps(Box a, Box b);

// What the macros above expand to. The first ones pass the caller's line to the functions of the
// same names, whose addresses can still be taken.

#define point_add(...) aoc_point_add(__VA_ARGS__, AOC_HERE)
#define point_sub(...) aoc_point_sub(__VA_ARGS__, AOC_HERE)
#define point_scale(...) aoc_with_amount(aoc_point_scale, __VA_ARGS__)
#define point_turn_right(...) aoc_point_turn_right(__VA_ARGS__, AOC_HERE)
#define point_turn_left(...) aoc_point_turn_left(__VA_ARGS__, AOC_HERE)
#define point_distance_squared(...) aoc_point_distance_squared(__VA_ARGS__, AOC_HERE)
#define box_width(...) aoc_box_width(__VA_ARGS__, AOC_HERE)
#define box_height(...) aoc_box_height(__VA_ARGS__, AOC_HERE)
#define box_grow(...) aoc_with_amount(aoc_box_grow, __VA_ARGS__)

#define aoc_is_point(value) aoc_has_type(value, Point)
#define aoc_one_Point(...)                                                                        \
    aoc_checked(                                                                                  \
        aoc_is_point,                                                                             \
        "this takes one Point: write (Point){x, y} in place of x, y, or *p for a pointer to one", \
        __VA_ARGS__)

// `family` is box or box3. The loop goes on while the `any` of its own copy of the box is set.
// clang-format off
#define aoc_box_each(cells, family, p, ...)                                                        \
    for (__auto_type cells = aoc_##family##_cells(__VA_ARGS__, AOC_HERE); cells.any; cells.any = false) \
        for (__auto_type p = cells.min; cells.any; cells.any = aoc_##family##_next(&cells, &p))
// clang-format on

AOC_USE_RESULT AOC_CORE Point aoc_point_add(Point a, Point b, AocCaller caller) {
    return (Point){aoc_coordinate_add(a.x, b.x, caller), aoc_coordinate_add(a.y, b.y, caller)};
}

AOC_USE_RESULT AOC_CORE Point aoc_point_sub(Point a, Point b, AocCaller caller) {
    return (Point){aoc_coordinate_sub(a.x, b.x, caller), aoc_coordinate_sub(a.y, b.y, caller)};
}

AOC_USE_RESULT AOC_CORE Point aoc_point_scale(Point p, int64_t factor, AocCaller caller) {
    return (Point){aoc_coordinate_mul(p.x, factor, caller),
                   aoc_coordinate_mul(p.y, factor, caller)};
}

AOC_USE_RESULT AOC_CORE Point aoc_point_turn_right(Point p, AocCaller caller) {
    return (Point){aoc_coordinate_sub(0, p.y, caller), p.x};
}

AOC_USE_RESULT AOC_CORE Point aoc_point_turn_left(Point p, AocCaller caller) {
    return (Point){p.y, aoc_coordinate_sub(0, p.x, caller)};
}

static inline int64_t point_manhattan(Point a, Point b) {
    return aoc_gap(a.x, b.x) + aoc_gap(a.y, b.y);
}

static inline int64_t point_chebyshev(Point a, Point b) {
    int64_t across = aoc_gap(a.x, b.x), down = aoc_gap(a.y, b.y);
    return across > down ? across : down;
}

AOC_CORE bool aoc_box_has_cells(Box box) {
    return box.any || (!box.had_any && (box.min.x || box.min.y || box.max.x || box.max.y) &&
                       box.min.x <= box.max.x && box.min.y <= box.max.y);
}

Box aoc_box_cells(Box box, AocCaller caller) AOC_LINK(box_cells);

AOC_CORE bool aoc_box_next(const Box *box, Point *p) {
    return aoc_advance(&p->x, box->min.x, box->max.x) || aoc_advance(&p->y, box->min.y, box->max.y);
}

static inline void box_add(Box *box, Point p) {
    if (!aoc_box_has_cells(*box)) box->min = box->max = p;
    box->any = box->had_any = true;
    if (p.x < box->min.x) box->min.x = p.x;
    if (p.y < box->min.y) box->min.y = p.y;
    if (p.x > box->max.x) box->max.x = p.x;
    if (p.y > box->max.y) box->max.y = p.y;
}

static inline bool box_contains(Box box, Point p) {
    return box.min.x <= p.x && p.x <= box.max.x && box.min.y <= p.y && p.y <= box.max.y &&
           aoc_box_has_cells(box);
}

AOC_CORE Point aoc_point_lower(Point a, Point b) {
    return (Point){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y};
}
AOC_CORE Point aoc_point_upper(Point a, Point b) {
    return (Point){a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y};
}

static inline Box box_of(Point a, Point b) {
    return (Box){aoc_point_lower(a, b), aoc_point_upper(a, b), true, true};
}

static inline bool box_overlaps(Box a, Box b) {
    Point min = aoc_point_upper(a.min, b.min), max = aoc_point_lower(a.max, b.max);
    return min.x <= max.x && min.y <= max.y && aoc_box_has_cells(a) && aoc_box_has_cells(b);
}

static inline Box box_intersect(Box a, Box b) {
    return box_overlaps(a, b)
               ? (Box){aoc_point_upper(a.min, b.min), aoc_point_lower(a.max, b.max), true, true}
               : (Box){0};
}

// The sum of a distance's square and `sum`.
AOC_CORE int64_t aoc_add_square(int64_t sum, int64_t distance, AocCaller caller) {
    if (__builtin_mul_overflow(distance, distance, &distance) ||
        __builtin_add_overflow(sum, distance, &sum))
        aoc_misuse(caller, "overflow: the squared distance does not fit in 64 bits");
    return sum;
}

AOC_CORE int64_t aoc_point_distance_squared(Point a, Point b, AocCaller caller) {
    return aoc_add_square(aoc_add_square(0, (int64_t)a.x - b.x, caller), (int64_t)a.y - b.y,
                          caller);
}

AOC_USE_RESULT Box aoc_box_grow(Box box, int64_t margin, AocCaller caller) AOC_LINK(box_grow_at);

static inline Point point_direction(char name) {
    switch (name) {
    case '^':
    case 'U':
    case 'N': return POINT_UP;
    case '>':
    case 'R':
    case 'E': return POINT_RIGHT;
    case 'v':
    case 'D':
    case 'S': return POINT_DOWN;
    case '<':
    case 'L':
    case 'W': return POINT_LEFT;
    default: return (Point){0, 0};
    }
}

// `cells` times the number of cells from `min` to `max`.
AOC_CORE int64_t aoc_times_side(int64_t cells, int min, int max, AocCaller caller) {
    if (__builtin_mul_overflow(cells, aoc_gap(min, max) + 1, &cells))
        aoc_misuse(caller, "overflow: the number of this box's cells does not fit an int64_t");
    return cells;
}

// 1 for a box with cells. An empty one gives 0, and perhaps a warning.
AOC_CORE int aoc_box_unit(Box box, AocCaller caller) {
    return aoc_box_has_cells(box) || aoc_box_cells(box, caller).any;
}

AOC_CORE int64_t aoc_box_width(Box box, AocCaller caller) {
    return aoc_times_side(aoc_box_unit(box, caller), box.min.x, box.max.x, caller);
}

AOC_CORE int64_t aoc_box_height(Box box, AocCaller caller) {
    return aoc_times_side(aoc_box_unit(box, caller), box.min.y, box.max.y, caller);
}

AOC_CORE int64_t aoc_box_area(Box box, AocCaller caller) {
    return aoc_times_side(aoc_box_width(box, caller), box.min.y, box.max.y, caller);
}
