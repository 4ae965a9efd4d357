// The endless ground. It is stored as tiles of 64 x 64 cells, and only those that have elves exist,
// so its memory depends on the number of elves and not on how far apart they are.
#pragma once

#include <aoc.h>

enum { TILE_SIDE = 64 };

typedef struct {
    uint64_t rows[TILE_SIDE]; // the leftmost cell is the lowest bit
} Tile;

// Empty when zeroed.
typedef struct {
    Map(Point, Tile *) tiles; // the key is a tile's first cell
    Vec(Tile *) spare;        // empty tiles, to be used again
} Ground;

// The ground that has an elf wherever `scan` has a '#'.
Ground ground_from(Grid scan);

// Read and write an area that starts at `corner` and is 64 cells wide, as a word for each row.
void ground_read(const Ground *ground, Point corner, int count, uint64_t *rows);
void ground_write(Ground *ground, Point corner, int count, const uint64_t *rows);

// The smallest rectangle around the elves.
Box ground_bounds(const Ground *ground);

int64_t ground_count(const Ground *ground);
