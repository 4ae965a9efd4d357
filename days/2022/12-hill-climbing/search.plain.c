// One breadth-first search backwards from the goal gives every square's distance, and so both
// parts. It is in terrain.c, because the generator and the animation need it too.
#include "terrain.h"

static void prepare(Puzzle *puzzle) {
    Routes routes = terrain_routes(terrain_read(puzzle));
    puzzle->state = arena_copy(&routes, 1);
}

AOC_DAY(.prepare = prepare, .part1 = route_from_start, .part2 = route_from_lowland);
