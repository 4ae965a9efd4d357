// Points and boxes in space. They follow the same rules as those of <aoc/point.h>.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "point.h"

// A place or a step in space:  (Point3){x, y, z}
typedef struct {
    int x, y, z;
} Point3;

// The steps to the neighbours that share a face, and to all that touch.
static const Point3 POINT3_STEPS6[6] = {{-1, 0, 0}, {1, 0, 0},  {0, -1, 0},
                                        {0, 1, 0},  {0, 0, -1}, {0, 0, 1}};
extern const Point3 POINT3_STEPS26[26] AOC_LINK(POINT3_STEPS26);

// a + b, a - b and p * factor.
Point3 point3_add(Point3 a, Point3 b) AOC_LINK(point3_add);
Point3 point3_sub(Point3 a, Point3 b) AOC_LINK(point3_sub);
Point3 point3_scale(Point3 p, int factor) AOC_LINK(point3_scale);

// Whether two points are the same.
static inline bool point3_eq(Point3 a, Point3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

// The distance in steps along the axes.
static inline int64_t point3_manhattan(Point3 a, Point3 b) {
    return aoc_gap(a.x, b.x) + aoc_gap(a.y, b.y) + aoc_gap(a.z, b.z);
}

// The square of the straight-line distance. One that does not fit stops the program.
int64_t point3_distance_squared(Point3 a, Point3 b) AOC_LINK(point3_distance_squared);

// How many ways a cube can be turned.
enum { POINT3_ROTATIONS = 24 };

// `p` under one of the rotations of a cube, which are numbered modulo 24. Rotation 0 does nothing.
Point3 point3_rotate(Point3 p, int rotation) AOC_LINK(point3_rotate);

// point3_each_neighbor6(next, p) and point3_each_neighbor26(next, p) run a statement with the
// Point3 `next` at each neighbour of `p` that shares a face, or that touches it at all.
#define point3_each_neighbor6(next, ...) \
    aoc_each_step(next, Point3, POINT3_STEPS6, aoc_point3_add, __VA_ARGS__)
#define point3_each_neighbor26(next, ...) \
    aoc_each_step(next, Point3, POINT3_STEPS26, aoc_point3_add, __VA_ARGS__)

// A cuboid of cells, such as (Box3){{0, 0, 0}, {9, 9, 9}}. A zeroed box is empty, so the box of
// just the origin must come from box3_of() or box3_add().
typedef struct {
    Point3 min, max; // both included
    bool any;        // set by the calls below in a box that is not empty; clearing it empties that
    bool had_any;    // private: tells such a box from one that was written as its corners
} Box3;

// The box between two opposite corners, in any order.
static inline Box3 box3_of(Point3 a, Point3 b);

// Extends a box as little as it takes to hold a point.
static inline void box3_add(Box3 *box, Point3 p);

// Whether a point lies in a box, faces included.
static inline bool box3_contains(Box3 box, Point3 p);

// box3_each(p, box): runs a statement with the Point3 `p` at each cell of a box. x changes fastest.
#define box3_each(p, ...) aoc_box_each(AOC_FRESH, box3, p, __VA_ARGS__)

// box3_volume(box): how many cells a box has.
#define box3_volume(...) aoc_box3_volume(__VA_ARGS__, AOC_HERE)

// The box with `margin` more cells on every side, or fewer if that is negative.
Box3 box3_grow(Box3 box, int margin) AOC_LINK(box3_grow);

// The cells that two boxes share, and whether there are any.
AOC_USE_RESULT static inline Box3 box3_intersect(Box3 a, Box3 b);
static inline bool box3_overlaps(Box3 a, Box3 b);

// What the macros above expand to. The first ones pass the caller's line to the functions of the
// same names, whose addresses can still be taken.

#define point3_add(...) aoc_point3_add(__VA_ARGS__, AOC_HERE)
#define point3_sub(...) aoc_point3_sub(__VA_ARGS__, AOC_HERE)
#define point3_scale(...) aoc_with_amount(aoc_point3_scale, __VA_ARGS__)
#define point3_distance_squared(...) aoc_point3_distance_squared(__VA_ARGS__, AOC_HERE)
#define point3_rotate(...) aoc_with_amount(aoc_point3_rotate, __VA_ARGS__)
#define box3_grow(...) aoc_with_amount(aoc_box3_grow, __VA_ARGS__)

#define aoc_is_point3(value) aoc_has_type(value, Point3)
#define aoc_one_Point3(...)                                                                   \
    aoc_checked(aoc_is_point3,                                                                \
                "this takes one Point3: write (Point3){x, y, z}, or *p for a pointer to one", \
                __VA_ARGS__)

Box3 aoc_box3_cells(Box3 box, AocCaller caller) AOC_LINK(box3_cells);

AOC_CORE bool aoc_box3_next(const Box3 *box, Point3 *p) {
    return aoc_advance(&p->x, box->min.x, box->max.x) ||
           aoc_advance(&p->y, box->min.y, box->max.y) || aoc_advance(&p->z, box->min.z, box->max.z);
}

AOC_USE_RESULT AOC_CORE Point3 aoc_point3_add(Point3 a, Point3 b, AocCaller caller) {
    return (Point3){aoc_coordinate_add(a.x, b.x, caller), aoc_coordinate_add(a.y, b.y, caller),
                    aoc_coordinate_add(a.z, b.z, caller)};
}

AOC_USE_RESULT AOC_CORE Point3 aoc_point3_sub(Point3 a, Point3 b, AocCaller caller) {
    return (Point3){aoc_coordinate_sub(a.x, b.x, caller), aoc_coordinate_sub(a.y, b.y, caller),
                    aoc_coordinate_sub(a.z, b.z, caller)};
}

AOC_USE_RESULT AOC_CORE Point3 aoc_point3_scale(Point3 p, int64_t factor, AocCaller caller) {
    return (Point3){aoc_coordinate_mul(p.x, factor, caller),
                    aoc_coordinate_mul(p.y, factor, caller),
                    aoc_coordinate_mul(p.z, factor, caller)};
}

AOC_CORE int64_t aoc_point3_distance_squared(Point3 a, Point3 b, AocCaller caller) {
    int64_t flat = aoc_point_distance_squared((Point){a.x, a.y}, (Point){b.x, b.y}, caller);
    return aoc_add_square(flat, (int64_t)a.z - b.z, caller);
}

AOC_CORE bool aoc_point3_is_ordered(Point3 a, Point3 b) {
    return a.x <= b.x && a.y <= b.y && a.z <= b.z;
}

AOC_CORE Point3 aoc_point3_lower(Point3 a, Point3 b) {
    return (Point3){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.z < b.z ? a.z : b.z};
}

AOC_CORE Point3 aoc_point3_upper(Point3 a, Point3 b) {
    return (Point3){a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y, a.z > b.z ? a.z : b.z};
}

AOC_CORE bool aoc_box3_has_cells(Box3 box) {
    return box.any || (!box.had_any &&
                       (box.min.x | box.min.y | box.min.z | box.max.x | box.max.y | box.max.z) &&
                       aoc_point3_is_ordered(box.min, box.max));
}

static inline Box3 box3_of(Point3 a, Point3 b) {
    return (Box3){aoc_point3_lower(a, b), aoc_point3_upper(a, b), true, true};
}

static inline void box3_add(Box3 *box, Point3 p) {
    if (!aoc_box3_has_cells(*box)) box->min = box->max = p;
    *box = (Box3){aoc_point3_lower(box->min, p), aoc_point3_upper(box->max, p), true, true};
}

static inline bool box3_contains(Box3 box, Point3 p) {
    return aoc_point3_is_ordered(box.min, p) && aoc_point3_is_ordered(p, box.max) &&
           aoc_box3_has_cells(box);
}

static inline bool box3_overlaps(Box3 a, Box3 b) {
    return aoc_point3_is_ordered(aoc_point3_upper(a.min, b.min), aoc_point3_lower(a.max, b.max)) &&
           aoc_box3_has_cells(a) && aoc_box3_has_cells(b);
}

static inline Box3 box3_intersect(Box3 a, Box3 b) {
    return box3_overlaps(a, b)
               ? (Box3){aoc_point3_upper(a.min, b.min), aoc_point3_lower(a.max, b.max), true, true}
               : (Box3){0};
}

AOC_USE_RESULT Box3 aoc_box3_grow(Box3 box, int64_t margin, AocCaller caller)
    AOC_LINK(box3_grow_at);

AOC_CORE int64_t aoc_box3_volume(Box3 box, AocCaller caller) {
    int64_t cells = aoc_box3_has_cells(box) || aoc_box3_cells(box, caller).any;
    cells = aoc_times_side(cells, box.min.x, box.max.x, caller);
    cells = aoc_times_side(cells, box.min.y, box.max.y, caller);
    return aoc_times_side(cells, box.min.z, box.max.z, caller);
}

// Four turns about the z axis, with the cube upright or upside down, on each of three axes.
AOC_USE_RESULT AOC_CORE Point3 aoc_point3_rotate(Point3 p, int64_t rotation, AocCaller caller) {
    uint64_t number = (uint64_t)(rotation % POINT3_ROTATIONS + POINT3_ROTATIONS) % POINT3_ROTATIONS;
    if (number & 1) p = (Point3){aoc_coordinate_sub(0, p.y, caller), p.x, p.z};
    if (number & 2) p = aoc_point3_sub((Point3){0, 0, p.z}, (Point3){p.x, p.y, 0}, caller);
    if (number & 4) p = aoc_point3_sub((Point3){p.x, 0, 0}, (Point3){0, p.y, p.z}, caller);
    return number < 8 ? p : number < 16 ? (Point3){p.y, p.z, p.x} : (Point3){p.z, p.x, p.y};
}
