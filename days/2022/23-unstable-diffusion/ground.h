// The endless ground: a grid of bits that grows to cover any place where it is to be written.
#pragma once

#include "grove.h"

typedef struct {
    BitGrid elves;
    Point origin; // where the grid's first cell lies in the scan
} Ground;

static inline bool ground_covers(const Ground *ground, Point p) {
    return grid_contains(ground->elves, point_sub(p, ground->origin));
}

// It grows by a share of its size on every side, and so only rarely.
static void ground_cover(Ground *ground, Box box) {
    if (ground_covers(ground, box.min) && ground_covers(ground, box.max)) return;
    Ground old = *ground;
    box_add(&box, old.origin);
    box_add(&box, point_add(old.origin, (Point){old.elves.width, old.elves.height}));
    int width = (int)box_width(box), height = (int)box_height(box);
    Point spare = {16 + width / 8, 16 + height / 8};
    ground->elves = bitgrid_new(width + 2 * spare.x, height + 2 * spare.y);
    ground->origin = point_sub(box.min, spare);

    Point corner = point_sub(old.origin, ground->origin);
    for (Point p = {0, 0}; p.y < old.elves.height; p.y++)
        for (p.x = 0; p.x < old.elves.width; p.x += 64)
            bitgrid_add(ground->elves, bitgrid_read(old.elves, p), point_add(corner, p));
}
