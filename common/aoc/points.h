// Lists of points: reading them from a text, and measuring the polygon that they are the corners
// of.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "point3.h"
#include "str.h"
#include "vec.h"

// A Vec(Point), and the Vec(Point3) that point3_parse_all() returns.
typedef struct AocPoints AOC_VEC_FIELDS(Point) Points;
typedef struct AocPoints3 AOC_VEC_FIELDS(Point3) AocPoints3; // a Vec(Point3)

// point_parse_all(text) gives the integers of a text in twos as Points, and point3_parse_all(text)
// in threes as AocPoints3, whatever lies between them. Both reject a line with part of a point.
#define point_parse_all(...) aoc_point_parse_all(str_of(__VA_ARGS__), AOC_HERE)
#define point3_parse_all(...) aoc_point3_parse_all(str_of(__VA_ARGS__), AOC_HERE)

// point_polygon_area(&corners): the area of a polygon, which is a vector of its corners in order,
// either way round. The last is joined to the first, and no edges cross. The area is a double,
// since it may end in a half. One that a double cannot hold draws a warning.
#define point_polygon_area(...) \
    aoc_with_points(aoc_polygon_area, AOC_FRESH, (__VA_ARGS__), AOC_HERE)

// point_polygon_inside(&corners) and point_polygon_boundary(&corners) count the points with whole
// coordinates that lie strictly inside a polygon, and on its edges. If the corners are cells, the
// polygon covers as many cells as both together.
#define point_polygon_inside(...) \
    aoc_with_points(aoc_polygon_inside, AOC_FRESH, (__VA_ARGS__), AOC_HERE)
#define point_polygon_boundary(...) \
    aoc_with_points(aoc_polygon_boundary, AOC_FRESH, (__VA_ARGS__), AOC_HERE)

// point_polygon_contains(&corners, p): whether `p` lies inside a polygon or on an edge.
#define point_polygon_contains(corners, ...) \
    aoc_with_points(aoc_polygon_contains, AOC_FRESH, corners, aoc_one_Point(__VA_ARGS__))

// What the macros above expand to.

#define aoc_with_points(function, self, points, last)                                      \
    AOC_BLOCK(aoc_to_read(self, points); aoc_require_container(self);                      \
              AOC_REQUIRE(aoc_is_point(*self->items), "this takes a container of Points"); \
              function(self->items, self->len, last);)

Points aoc_point_parse_all(Str text, AocCaller caller) AOC_LINK(point_parse_all);
AocPoints3 aoc_point3_parse_all(Str text, AocCaller caller) AOC_LINK(point3_parse_all);
double aoc_polygon_area(const Point *corners, ptrdiff_t count, AocCaller caller)
    AOC_LINK(polygon_area);
int64_t aoc_polygon_inside(const Point *corners, ptrdiff_t count, AocCaller caller)
    AOC_LINK(polygon_inside);
int64_t aoc_polygon_boundary(const Point *corners, ptrdiff_t count, AocCaller caller)
    AOC_LINK(polygon_boundary);
bool aoc_polygon_contains(const Point *corners, ptrdiff_t count, Point p)
    AOC_LINK(polygon_contains);
