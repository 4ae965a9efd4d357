// Points in the plane. x grows to the right and y grows downwards, as in a file.
#pragma once

#include "base.h"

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

static inline Point point_add(Point a, Point b) { return (Point){a.x + b.x, a.y + b.y}; }
static inline Point point_sub(Point a, Point b) { return (Point){a.x - b.x, a.y - b.y}; }
static inline bool point_eq(Point a, Point b) { return a.x == b.x && a.y == b.y; }
