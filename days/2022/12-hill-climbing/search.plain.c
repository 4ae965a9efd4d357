// One breadth-first search backwards from the goal gives every square's distance, and so both
// parts.
#include "terrain.h"

static void prepare(Puzzle *puzzle) {
    Terrain terrain = terrain_read(puzzle);
    GridSteps steps = terrain_steps(terrain);

    Routes routes = {terrain, NO_ROUTE, NO_ROUTE};
    grid_each(p, terrain.heights) {
        int taken = grid_at(steps, p);
        if (taken == GRID_UNREACHED || grid_at(terrain.heights, p) != 'a') continue;
        if (point_eq(p, terrain.start)) routes.from_start = taken;
        if (taken < routes.from_lowland) routes.from_lowland = taken;
    }
    puzzle->state = arena_copy(&routes, 1);
}

AOC_DAY(.prepare = prepare, .part1 = route_from_start, .part2 = route_from_lowland);
