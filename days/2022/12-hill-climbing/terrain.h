// What the variants share: reading the terrain, the plain search, the answers, the generator and
// the animation.
#pragma once

#include <aoc.h>

typedef struct {
    Grid heights; // from 'a' to 'z', also at the start and the goal
    Point start, goal;
} Terrain;

// Rejects anything but a rectangle of heights with one S and one E.
Terrain terrain_read(Puzzle *puzzle);

static inline bool can_climb(char from, char to) { return to <= from + 1; }

// The fewest steps from each square to the goal, by a plain search.
GridSteps terrain_steps(Terrain terrain);

enum { NO_ROUTE = INT32_MAX, SAMPLE_WIDTH = 160 };

// The fewest steps to the goal, or NO_ROUTE. A variant's `.prepare` leaves this for the parts.
typedef struct {
    Terrain terrain;
    int from_start, from_lowland;
} Routes;

// Finds the routes by the plain search.
Routes terrain_routes(Terrain terrain);

Answer route_from_start(Puzzle *puzzle);
Answer route_from_lowland(Puzzle *puzzle);

void terrain_generate(PuzzleGenerator *generator);
void terrain_show(Puzzle *puzzle);
