// What the variants share: the scan of the grove, its generator and its animation.
#pragma once

#include "ground.h"

// The order in which the elves consider the directions in the first round.
enum { NORTH, SOUTH, WEST, EAST, DIRECTIONS };

enum { PART1_ROUNDS = 10, SAMPLE_SIDE = 73 };

static inline Grid grove_read(Puzzle *puzzle) { return grid_parse(puzzle->input, ".#"); }

void grove_generate(PuzzleGenerator *generator);

// The state of an animation. Empty when zeroed.
typedef struct {
    Grid canvas;
    Box area; // what the canvas covers
    int rounds;
} Film;

// Emits the next frame.
void film_add(Film *film, Puzzle *puzzle, const Ground *ground);

// Emits the frames of the round in which nobody moves.
void film_end(Film *film, Puzzle *puzzle);
