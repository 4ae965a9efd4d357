// The rules of burrow.c and its variant, after 2021/23. Letters take steps in a room of 6 by 5
// cells, each at a cost of its own, until they stand in order at the end.
#pragma once

enum { WIDTH = 6, CELLS = 30 };

typedef struct {
    char cells[CELLS];
} Burrow;

static const int ENERGY[] = {1, 10, 100, 1000};

// The free cell next to `from` in one of the four directions, or -1.
static inline int free_neighbor(const Burrow *burrow, int from, int direction) {
    static const int steps[] = {-WIDTH, 1, WIDTH, -1};
    int to = from + steps[direction];
    if (to < 0 || to >= CELLS || (direction % 2 && to / WIDTH != from / WIDTH)) return -1;
    return burrow->cells[to] == '.' ? to : -1;
}
