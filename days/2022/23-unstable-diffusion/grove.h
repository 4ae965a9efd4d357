// What the variants share: the scan of the grove, its generator and its animation.
#pragma once

#include <aoc.h>
#include <aoc/bitgrid.h>

// The order of the first round.
enum { NORTH, SOUTH, WEST, EAST, DIRECTIONS };

enum { PART1_ROUNDS = 10, SAMPLE_SIDE = 73 };

static inline Grid grove_read(Puzzle *puzzle) { return grid_parse(puzzle->input, ".#"); }

void grove_generate(PuzzleGenerator *generator);

// An animation in the making. Empty when zeroed.
typedef struct {
    Grid canvas;
    Box area; // what the canvas covers
    int rounds;
} Film;

// Emits the next frame. `origin` is where the first cell of `elves` lies.
void film_add(Film *film, Puzzle *puzzle, BitGrid elves, Point origin);

// Emits the frames of the round in which nobody moves.
void film_end(Film *film, Puzzle *puzzle);
