// Lists of points: reading them from a text, and measuring the polygon that they are the corners
// of.
#pragma once // IWYU pragma: private, include <aoc.h>

#include "point3.h"
#include "str.h"
#include "vec.h"

typedef struct AocPoints AOC_VEC_FIELDS(Point) Points;       // a Vec(Point)
typedef struct AocPoints3 AOC_VEC_FIELDS(Point3) AocPoints3; // a Vec(Point3)

// The integers of a text in twos as Points, or in threes as AocPoints3, whatever lies between them.
// Rejects a line whose integers do not make whole points.
#define point_parse_all(...) aoc_point_parse_all(str_of(__VA_ARGS__), AOC_HERE)
#define point3_parse_all(...) aoc_point3_parse_all(str_of(__VA_ARGS__), AOC_HERE)

// A polygon is a vector of its corners, in order, either way round. The last is joined to the
// first, and no edges cross. It is passed as &corners, or without the & if it is a temporary.

// The area, as a double since it may end in a half. One that a double cannot hold draws a warning.
#define point_polygon_area(...) aoc_polygon_call(aoc_polygon_area, (__VA_ARGS__), AOC_HERE)

// How many points with whole coordinates lie strictly inside, and how many on the edges. If the
// corners are cells, the polygon covers as many cells as both together.
#define point_polygon_inside(...) aoc_polygon_call(aoc_polygon_inside, (__VA_ARGS__), AOC_HERE)
#define point_polygon_boundary(...) aoc_polygon_call(aoc_polygon_boundary, (__VA_ARGS__), AOC_HERE)

// point_polygon_contains(&corners, p) says whether `p` lies inside or on an edge.
#define point_polygon_contains(corners, ...)        \
    aoc_polygon_call(aoc_polygon_contains, corners, \
                     aoc_whole(Point, AOC_EXAMPLE_Point, __VA_ARGS__))

// What the macros above expand to.

#define aoc_polygon_call(...) aoc_polygon_call_(AOC_FRESH, AOC_FRESH, __VA_ARGS__)
#define aoc_polygon_call_(self, given, function, corners, last)                            \
    AOC_BLOCK(aoc_take_vector(self, given, corners);                                       \
              AOC_REQUIRE(aoc_has_type(*self->items, Point), "a polygon is a Vec(Point)"); \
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
