// Products of coordinates are taken in 128 bits, so every result is exact.
#include "aoc/math.h"
#include "aoc/points.h"

// Twice the area of the triangle, and negative if it turns one way.
static __int128_t cross(Point origin, Point a, Point b) {
    int64_t x = origin.x, y = origin.y;
    return (__int128_t)(a.x - x) * (b.y - y) - (__int128_t)(a.y - y) * (b.x - x);
}

static bool points_down(Point from, Point to) {
    return to.y != from.y ? to.y > from.y : to.x > from.x;
}

// A walk round a polygon turns through one full circle. This finds most lists that are out of
// order, without comparing all pairs of edges. A walk that doubles back may have turned either way.
static void check_turns(const Point *corners, ptrdiff_t count, AocCaller caller) {
    ptrdiff_t circles = 0, first = count - 1;
    while (first > 0 && point_eq(corners[first], corners[0])) first--;
    if (first <= 0) return;
    Point a = corners[first], b = corners[0];
    for (ptrdiff_t i = 1; i <= first + 1; i++) {
        Point c = corners[i <= first ? i : 0];
        if (point_eq(c, b)) continue;
        __int128_t turn = cross(a, b, c);
        bool was_down = points_down(a, b), is_down = points_down(b, c);
        if (was_down != is_down && turn == 0) return;
        if (was_down != is_down && is_down == (turn > 0)) circles += is_down ? 1 : -1;
        a = b;
        b = c;
    }
    if (circles != 1 && circles != -1)
        aoc_warn(caller,
                 "this polygon's edges cross: list its corners in the order of a walk round it");
}

// The shoelace formula.
static __int128_t doubled_area(const Point *corners, ptrdiff_t count) {
    __int128_t sum = 0;
    for (ptrdiff_t i = 2; i < count; i++) sum += cross(corners[0], corners[i - 1], corners[i]);
    return sum < 0 ? -sum : sum;
}

double aoc_polygon_area(const Point *corners, ptrdiff_t count, AocCaller caller) {
    check_turns(corners, count, caller);
    __int128_t doubled = doubled_area(corners, count);
    if ((__int128_t)(double)doubled != doubled)
        aoc_warn(caller, "the area is too large for a double to hold exactly: the count of "
                         "point_polygon_inside() is exact");
    return (double)doubled / 2;
}

int64_t aoc_polygon_boundary(const Point *corners, ptrdiff_t count, AocCaller caller) {
    int64_t steps = 0;
    for (ptrdiff_t i = 0, before = count - 1; i < count; before = i++) {
        Point a = corners[before], b = corners[i];
        steps += aoc_math_gcd(aoc_gap(a.x, b.x), aoc_gap(a.y, b.y), caller);
    }
    // A flat polygon goes along a line and back, and passes all but its ends twice.
    return count > 0 && doubled_area(corners, count) == 0 ? steps / 2 + 1 : steps;
}

// Pick's theorem: area = inside + boundary / 2 - 1.
int64_t aoc_polygon_inside(const Point *corners, ptrdiff_t count, AocCaller caller) {
    check_turns(corners, count, caller);
    __int128_t doubled = doubled_area(corners, count);
    if (doubled == 0) return 0;
    return aoc_fit_int64((doubled - aoc_polygon_boundary(corners, count, caller)) / 2 + 1, caller);
}

// A ray from a point inside crosses an odd number of edges.
bool aoc_polygon_contains(const Point *corners, ptrdiff_t count, Point p) {
    bool inside = false;
    for (ptrdiff_t i = 0, before = count - 1; i < count; before = i++) {
        Point a = corners[before], b = corners[i];
        __int128_t side = cross(p, a, b);
        if (side == 0 && box_contains(box_of(a, b), p)) return true;
        if ((a.y > p.y) != (b.y > p.y) && (side > 0) == (b.y > a.y)) inside = !inside;
    }
    return inside;
}
