// Points in space.
#pragma once

#include "point.h"

typedef struct {
    int x, y, z;
} Point3;

// The steps to the neighbours that share a face, and to all that touch.
static const Point3 POINT3_STEPS6[6] = {{-1, 0, 0}, {1, 0, 0},  {0, -1, 0},
                                        {0, 1, 0},  {0, 0, -1}, {0, 0, 1}};
extern const Point3 POINT3_STEPS26[26] AOC_LINK(POINT3_STEPS26);

static inline Point3 point3_add(Point3 a, Point3 b) {
    return (Point3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Point3 point3_sub(Point3 a, Point3 b) {
    return (Point3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Point3 point3_scale(Point3 p, int factor) {
    return (Point3){p.x * factor, p.y * factor, p.z * factor};
}

static inline bool point3_eq(Point3 a, Point3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

static inline int64_t point3_manhattan(Point3 a, Point3 b) {
    return aoc_gap(a.x, b.x) + aoc_gap(a.y, b.y) + aoc_gap(a.z, b.z);
}

enum { POINT3_ROTATIONS = 24 };

// `p` under one of the rotations of a cube, which are numbered modulo 24. Rotation 0 does nothing.
Point3 point3_rotate(Point3 p, int rotation) AOC_LINK(point3_rotate);

// Runs a statement with the Point3 `next` at each neighbour of a point.
#define point3_each_neighbor6(next, ...) \
    aoc_each_step(next, Point3, POINT3_STEPS6, point3_add, __VA_ARGS__)
#define point3_each_neighbor26(next, ...) \
    aoc_each_step(next, Point3, POINT3_STEPS26, point3_add, __VA_ARGS__)

// The smallest cuboid around the points that were added to it. Empty when zeroed.
typedef struct {
    Point3 min, max; // both included
    bool any;
} Box3;

void box3_add(Box3 *box, Point3 p) AOC_LINK(box3_add);
bool box3_contains(Box3 box, Point3 p) AOC_LINK(box3_contains);
#define box3_volume(...) aoc_box3_volume(__VA_ARGS__, AOC_HERE)

// The box with `margin` more cells on every side.
Box3 box3_grow(Box3 box, int margin) AOC_LINK(box3_grow);

// What the macros above expand to.

int64_t aoc_box3_volume(Box3 box, AocCaller caller) AOC_LINK(box3_volume);
