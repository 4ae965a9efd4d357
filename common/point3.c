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
Point3 aoc_point3_rotate(Point3 p, int64_t rotation, AocCaller caller) {
    int64_t number = math_mod(rotation, POINT3_ROTATIONS);
    for (int i = 0; i < number % 4; i++) p = (Point3){aoc_coordinate_sub(0, p.y, caller), p.x, p.z};
    if (number / 4 % 2) p = aoc_point3_sub((Point3){p.x, 0, 0}, (Point3){0, p.y, p.z}, caller);
    for (int i = 0; i < number / 8; i++) p = (Point3){p.y, p.z, p.x};
    return p;
}

// A call through a pointer has no line to blame.
Point3(point3_add)(Point3 a, Point3 b) { return aoc_point3_add(a, b, (AocCaller){0}); }
Point3(point3_sub)(Point3 a, Point3 b) { return aoc_point3_sub(a, b, (AocCaller){0}); }
Point3(point3_scale)(Point3 p, int factor) { return aoc_point3_scale(p, factor, (AocCaller){0}); }

Point3(point3_rotate)(Point3 p, int rotation) {
    return aoc_point3_rotate(p, rotation, (AocCaller){0});
}

int64_t(point3_distance_squared)(Point3 a, Point3 b) {
    return aoc_point3_distance_squared(a, b, (AocCaller){0});
}
