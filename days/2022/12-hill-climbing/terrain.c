#include "terrain.h"

Terrain terrain_read(Puzzle *puzzle) {
    Grid heights = grid_parse(puzzle->input, "a-zSE");
    Point start = grid_find(heights, 'S');
    Point goal = grid_find(heights, 'E');
    grid_at(heights, start) = 'a';
    grid_at(heights, goal) = 'z';
    return (Terrain){heights, start, goal};
}

static bool can_retrace(char from, char to) { return can_climb(to, from); }

GridSteps terrain_steps(Terrain terrain) {
    return grid_bfs(terrain.heights, terrain.goal, can_retrace);
}

Routes terrain_routes(Terrain terrain) {
    GridSteps steps = terrain_steps(terrain);
    Routes routes = {terrain, NO_ROUTE, NO_ROUTE};
    grid_each(p, terrain.heights) {
        int taken = grid_at(steps, p);
        if (taken == GRID_UNREACHED || grid_at(terrain.heights, p) != 'a') continue;
        if (point_eq(p, terrain.start)) routes.from_start = taken;
        if (taken < routes.from_lowland) routes.from_lowland = taken;
    }
    return routes;
}

Answer route_from_start(Puzzle *puzzle) {
    const Routes *routes = puzzle->state;
    if (routes->from_start == NO_ROUTE)
        grid_reject(routes->terrain.heights, routes->terrain.start,
                    "no route leads from S to E without climbing more than one letter in a step");
    return answer_int(routes->from_start);
}

Answer route_from_lowland(Puzzle *puzzle) {
    const Routes *routes = puzzle->state;
    if (routes->from_lowland == NO_ROUTE)
        grid_reject(
            routes->terrain.heights, routes->terrain.goal,
            "no route leads to E from any 'a' without climbing more than one letter in a step");
    return answer_int(routes->from_lowland);
}
