#include "aoc/point3.h"

#include "aoc/math.h"

// clang-format off
const Point3 POINT3_STEPS26[26] = {
    {-1, -1, -1}, {0, -1, -1}, {1, -1, -1},
    {-1,  0, -1}, {0,  0, -1}, {1,  0, -1},
    {-1,  1, -1}, {0,  1, -1}, {1,  1, -1},

    {-1, -1,  0}, {0, -1,  0}, {1, -1,  0},
    {-1,  0,  0},              {1,  0,  0},
    {-1,  1,  0}, {0,  1,  0}, {1,  1,  0},

    {-1, -1,  1}, {0, -1,  1}, {1, -1,  1},
    {-1,  0,  1}, {0,  0,  1}, {1,  0,  1},
    {-1,  1,  1}, {0,  1,  1}, {1,  1,  1},
};
// clang-format on

// Four turns about the z axis, with the cube upright or upside down, on each of three axes.
Point3 point3_rotate(Point3 p, int rotation) {
    int64_t number = math_mod(rotation, POINT3_ROTATIONS);
    for (int i = 0; i < number % 4; i++) p = (Point3){-p.y, p.x, p.z};
    if (number / 4 % 2) p = (Point3){p.x, -p.y, -p.z};
    for (int i = 0; i < number / 8; i++) p = (Point3){p.y, p.z, p.x};
    return p;
}

static bool ordered(Point3 a, Point3 b) { return a.x <= b.x && a.y <= b.y && a.z <= b.z; }

void box3_add(Box3 *box, Point3 p) {
    Point3 min = box->any ? box->min : p, max = box->any ? box->max : p;
    box->min = (Point3){math_min(min.x, p.x), math_min(min.y, p.y), math_min(min.z, p.z)};
    box->max = (Point3){math_max(max.x, p.x), math_max(max.y, p.y), math_max(max.z, p.z)};
    box->any = true;
}

bool box3_contains(Box3 box, Point3 p) {
    return box.any && ordered(box.min, p) && ordered(p, box.max);
}

int64_t aoc_box3_volume(Box3 box, AocCaller caller) {
    Box base = {{box.min.x, box.min.y}, {box.max.x, box.max.y}, box.any};
    return aoc_math_mul(aoc_box_area(base, caller), aoc_gap(box.min.z, box.max.z) + 1, caller);
}

Box3 box3_grow(Box3 box, int margin) {
    Point3 corner = {margin, margin, margin};
    Point3 min = point3_sub(box.min, corner), max = point3_add(box.max, corner);
    return (Box3){min, max, box.any && ordered(min, max)};
}
