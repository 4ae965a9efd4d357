// Points in the plane. x grows to the right and y grows downwards, as in a file.
#pragma once

#include "fail.h"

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

static inline int64_t aoc_gap(int64_t a, int64_t b) { return a < b ? b - a : a - b; }

static inline Point point_add(Point a, Point b) { return (Point){a.x + b.x, a.y + b.y}; }
static inline Point point_sub(Point a, Point b) { return (Point){a.x - b.x, a.y - b.y}; }
static inline bool point_eq(Point a, Point b) { return a.x == b.x && a.y == b.y; }
static inline Point point_scale(Point p, int factor) { return (Point){p.x * factor, p.y * factor}; }

// A direction after a quarter turn, as seen on the page.
static inline Point point_turn_right(Point p) { return (Point){-p.y, p.x}; }
static inline Point point_turn_left(Point p) { return (Point){p.y, -p.x}; }

// Each coordinate as -1, 0 or 1: a king's move towards `p`.
static inline Point point_sign(Point p) {
    return (Point){(p.x > 0) - (p.x < 0), (p.y > 0) - (p.y < 0)};
}

// The distance in steps to four neighbours, and in steps to eight.
static inline int64_t point_manhattan(Point a, Point b) {
    return aoc_gap(a.x, b.x) + aoc_gap(a.y, b.y);
}

static inline int64_t point_chebyshev(Point a, Point b) {
    int64_t across = aoc_gap(a.x, b.x), down = aoc_gap(a.y, b.y);
    return across > down ? across : down;
}

// The step that one of ^>v<, URDL or NESW stands for, or (0, 0) for any other character.
Point point_direction(char name) AOC_LINK(point_direction);

// Runs a statement with the Point `next` at each neighbour of a point, clockwise from up.
#define point_each_neighbor4(next, ...) \
    aoc_each_step(next, Point, POINT_STEPS4, point_add, __VA_ARGS__)
#define point_each_neighbor8(next, ...) \
    aoc_each_step(next, Point, POINT_STEPS8, point_add, __VA_ARGS__)

// The smallest rectangle around the points that were added to it. Empty when zeroed.
typedef struct {
    Point min, max; // both included
    bool any;
} Box;

static inline void box_add(Box *box, Point p) {
    if (!box->any) *box = (Box){p, p, true};
    if (p.x < box->min.x) box->min.x = p.x;
    if (p.y < box->min.y) box->min.y = p.y;
    if (p.x > box->max.x) box->max.x = p.x;
    if (p.y > box->max.y) box->max.y = p.y;
}

static inline bool box_contains(Box box, Point p) {
    return box.any && box.min.x <= p.x && p.x <= box.max.x && box.min.y <= p.y && p.y <= box.max.y;
}

// Counted in cells.
static inline int64_t box_width(Box box) { return box.any ? aoc_gap(box.min.x, box.max.x) + 1 : 0; }
static inline int64_t box_height(Box box) {
    return box.any ? aoc_gap(box.min.y, box.max.y) + 1 : 0;
}
#define box_area(...) aoc_box_area(__VA_ARGS__, AOC_HERE)

// The box with `margin` more cells on every side.
Box box_grow(Box box, int margin) AOC_LINK(box_grow);

// What the macros above expand to.

int64_t aoc_box_area(Box box, AocCaller caller) AOC_LINK(box_area);

#define aoc_each_step(next, Type, steps, add, ...)                                     \
    for (Type aoc_from_##next = (__VA_ARGS__), *aoc_step_##next = (Type *)steps, next; \
         aoc_step_##next < steps + AOC_COUNT(steps) &&                                 \
         (next = add(aoc_from_##next, *aoc_step_##next), (void)next, true);            \
         aoc_step_##next++)
