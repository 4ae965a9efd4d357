#include "aoc/point3.h"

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
