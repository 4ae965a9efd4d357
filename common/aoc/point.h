// Points and boxes in the plane. x grows to the right and y grows downwards, as in a file.
// Arithmetic whose result does not fit an int wraps around, and warns at the caller's line.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "fail.h"
#include "internal/coordinate.h"

typedef struct {
    int x, y;
} Point;

#define POINT_UP ((Point){0, -1})
#define POINT_RIGHT ((Point){1, 0})
#define POINT_DOWN ((Point){0, 1})
#define POINT_LEFT ((Point){-1, 0})

// The steps to the four and the eight neighbours, clockwise from up.
static const Point POINT_STEPS4[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
static const Point POINT_STEPS8[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                      {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

Point point_add(Point a, Point b) AOC_LINK(point_add);
Point point_sub(Point a, Point b) AOC_LINK(point_sub);
Point point_scale(Point p, int factor) AOC_LINK(point_scale);

// A direction after a quarter turn, as seen on the page.
Point point_turn_right(Point p) AOC_LINK(point_turn_right);
Point point_turn_left(Point p) AOC_LINK(point_turn_left);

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
Point point_direction(char name) AOC_LINK(point_direction);

// Runs a statement with the Point `next` at each neighbour of a point, clockwise from up.
#define point_each_neighbor4(next, ...) \
    aoc_each_step(next, Point, POINT_STEPS4, aoc_point_add, __VA_ARGS__)
#define point_each_neighbor8(next, ...) \
    aoc_each_step(next, Point, POINT_STEPS8, aoc_point_add, __VA_ARGS__)

// A rectangle of cells, such as (Box){{0, 0}, {9, 9}}. A zeroed box is empty, so the box of just
// the origin must come from box_of() or box_add().
typedef struct {
    Point min, max; // both included
    bool any;       // set by the calls below in a box that is not empty
} Box;

// The box between two opposite corners, in any order.
static inline Box box_of(Point a, Point b);

// Extends a box as little as it takes to hold a point.
static inline void box_add(Box *box, Point p);

static inline bool box_contains(Box box, Point p);

// These count cells.
int64_t box_width(Box box) AOC_LINK(box_width);
int64_t box_height(Box box) AOC_LINK(box_height);
#define box_area(...) aoc_box_area(aoc_whole(Box, "box_of(a, b)", __VA_ARGS__), AOC_HERE)

// The box with `margin` more cells on every side, or fewer if that is negative.
Box box_grow(Box box, int margin) AOC_LINK(box_grow);

// The cells that two boxes share, and whether there are any.
AOC_USE_RESULT static inline Box box_intersect(Box a, Box b);
static inline bool box_overlaps(Box a, Box b);

// These pass the caller's line to the functions above, whose addresses can still be taken.

#define point_add(...) aoc_with_caller(point_add, __VA_ARGS__)
#define point_sub(...) aoc_with_caller(point_sub, __VA_ARGS__)
#define point_scale(...) aoc_with_amount(point_scale, __VA_ARGS__)
#define point_turn_right(...) aoc_with_caller(point_turn_right, __VA_ARGS__)
#define point_turn_left(...) aoc_with_caller(point_turn_left, __VA_ARGS__)
#define point_distance_squared(...) aoc_with_caller(point_distance_squared, __VA_ARGS__)
#define point_direction(...) (aoc_require_char(__VA_ARGS__), point_direction(__VA_ARGS__))
#define box_width(...) aoc_with_caller(box_width, __VA_ARGS__)
#define box_height(...) aoc_with_caller(box_height, __VA_ARGS__)
#define box_grow(...) aoc_with_amount(box_grow, __VA_ARGS__)

// What the macros above expand to.

#define AOC_EXAMPLE_Point "(Point){x, y}"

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
    return box.any || ((box.min.x || box.min.y || box.max.x || box.max.y) &&
                       box.min.x <= box.max.x && box.min.y <= box.max.y);
}

static inline void box_add(Box *box, Point p) {
    if (!aoc_box_has_cells(*box)) box->min = box->max = p;
    box->any = true;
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
    return (Box){aoc_point_lower(a, b), aoc_point_upper(a, b), true};
}

static inline bool box_overlaps(Box a, Box b) {
    Point min = aoc_point_upper(a.min, b.min), max = aoc_point_lower(a.max, b.max);
    return min.x <= max.x && min.y <= max.y && aoc_box_has_cells(a) && aoc_box_has_cells(b);
}

static inline Box box_intersect(Box a, Box b) {
    return box_overlaps(a, b)
               ? (Box){aoc_point_upper(a.min, b.min), aoc_point_lower(a.max, b.max), true}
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

int64_t aoc_box_width(Box box, AocCaller caller) AOC_LINK(box_width_at);
int64_t aoc_box_height(Box box, AocCaller caller) AOC_LINK(box_height_at);
int64_t aoc_box_area(Box box, AocCaller caller) AOC_LINK(box_area);
AOC_USE_RESULT Box aoc_box_grow(Box box, int64_t margin, AocCaller caller) AOC_LINK(box_grow_at);
