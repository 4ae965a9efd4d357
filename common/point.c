#include "aoc/point.h"

#include <inttypes.h>

#include "aoc/point3.h"

void aoc_warn_coordinate(int a, char operation, int64_t b, AocCaller caller) {
    aoc_warn(caller,
             "overflow: %d %c %" PRId64 " does not fit a point's coordinate, which is an int", a,
             operation, b);
}

int64_t aoc_amount_real(long double number, AocCaller caller) {
    int64_t whole = number >= -0x1p63L && number < 0x1p63L ? (int64_t)number : INT64_MAX;
    aoc_check_same(aoc_number(number), aoc_number(whole), caller);
    return whole;
}

// A call through a pointer has no line to blame.
Point(point_add)(Point a, Point b) { return aoc_point_add(a, b, (AocCaller){0}); }
Point(point_sub)(Point a, Point b) { return aoc_point_sub(a, b, (AocCaller){0}); }
Point(point_scale)(Point p, int factor) { return aoc_point_scale(p, factor, (AocCaller){0}); }
Point(point_turn_right)(Point p) { return aoc_point_turn_right(p, (AocCaller){0}); }
Point(point_turn_left)(Point p) { return aoc_point_turn_left(p, (AocCaller){0}); }

int64_t(point_distance_squared)(Point a, Point b) {
    return aoc_point_distance_squared(a, b, (AocCaller){0});
}
