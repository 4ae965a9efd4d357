// The terrain lies in the dark until the search, a bright wave from the goal, has passed over it.
// Then the routes are drawn: from the start, and from the nearest lowland.
#include "terrain.h"

// A square's colour is given by its height and its look. Slopes that face north-west catch the sun.
enum { SHADED, LEVEL, SUNNY, LIGHTS };
enum { DARK = 0, LIT = LIGHTS, GLOWING = 2 * LIGHTS, GLOWS = 3, LOOKS = GLOWING + GLOWS };
enum { HEIGHTS = 26, ROUTE = 1 + LOOKS * HEIGHTS, SHORTCUT, WALKER, FLAG };

// About how many frames the search and a route take, however long they are.
enum { SEARCH_FRAMES = 200, ROUTE_FRAMES = 80 };

typedef struct {
    Puzzle *puzzle;
    Terrain terrain;
    GridSteps steps;
    Grid canvas;
    uint32_t palette[256];
} Scene;

static int palette_index(int look, int height) { return 1 + look * HEIGHTS + height; }

// Lake, shore, meadow, forest, rock and snow.
static uint32_t land_colour(int height) {
    static const struct {
        int height;
        uint32_t colour;
    } stops[] = {{0, 0x2F74B5},  {1, 0xCDC58E},  {2, 0x86B862},  {5, 0x37804C},
                 {11, 0x7C7C4A}, {17, 0x8F7F78}, {22, 0xCDD0DA}, {25, 0xFFFFFF}};
    int i = 1;
    while (stops[i].height < height) i++;
    return show_blend(stops[i - 1].colour, stops[i].colour,
                      (double)(height - stops[i - 1].height) /
                          (stops[i].height - stops[i - 1].height));
}

static void paint(uint32_t palette[256]) {
    const uint32_t night = 0x0B1020, sun = 0xFFF6D8, wave = 0xD8FFFF;
    palette[0] = night;
    for (int height = 0; height < HEIGHTS; height++) {
        uint32_t land = land_colour(height);
        uint32_t lit[LIGHTS] = {show_blend(land, night, 0.25), land, show_blend(land, sun, 0.2)};
        for (int i = 0; i < LIGHTS; i++) {
            palette[palette_index(LIT + i, height)] = lit[i];
            palette[palette_index(DARK + i, height)] = show_blend(lit[i], night, 0.7);
        }
        for (int i = 0; i < GLOWS; i++)
            palette[palette_index(GLOWING + i, height)] = show_blend(wave, land, (double)i / GLOWS);
    }
    palette[ROUTE] = 0xF0304A;
    palette[SHORTCUT] = 0xFFE14A;
    palette[WALKER] = 0xFFFFFF;
    palette[FLAG] = 0xFF4FD8;
}

static int light_at(Grid heights, Point p) {
    Point sunward = {p.x - (p.x > 0), p.y - (p.y > 0)};
    int rise = grid_at(heights, p) - grid_at(heights, sunward);
    return LEVEL + (rise > 0) - (rise < 0);
}

static void emit(Scene *scene, const char *label, int steps) {
    grid_at(scene->canvas, scene->terrain.start) = (char)FLAG;
    grid_at(scene->canvas, scene->terrain.goal) = (char)FLAG;
    char caption[64];
    snprintf(caption, sizeof caption, "%s: step %d", label, steps);
    show_frame(scene->puzzle, .grid = scene->canvas, .palette = scene->palette, .caption = caption);
}

static void show_search(Scene *scene, int farthest) {
    Grid heights = scene->terrain.heights;
    int pace = 1 + farthest / SEARCH_FRAMES;
    for (int wave = 0; wave <= farthest + (GLOWS + 1) * pace; wave += pace) {
        grid_each(p, heights) {
            int steps = grid_at(scene->steps, p), age = (wave - steps) / pace;
            int look = steps == GRID_UNREACHED || steps > wave ? DARK + light_at(heights, p)
                       : age < GLOWS                           ? GLOWING + age
                                                               : LIT + light_at(heights, p);
            grid_at(scene->canvas, p) = (char)palette_index(look, grid_at(heights, p) - 'a');
        }
        emit(scene, "searching from E", wave < farthest ? wave : farthest);
    }
}

// Of the squares that are a step nearer to the goal, the one that is most in its direction.
static Point step_from(const Scene *scene, Point p) {
    Terrain terrain = scene->terrain;
    Point best = p;
    point_each_neighbor4(next, p) {
        if (!grid_contains(terrain.heights, next) ||
            grid_at(scene->steps, next) != grid_at(scene->steps, p) - 1 ||
            !can_climb(grid_at(terrain.heights, p), grid_at(terrain.heights, next)))
            continue;
        if (point_eq(best, p) ||
            point_chebyshev(next, terrain.goal) < point_chebyshev(best, terrain.goal))
            best = next;
    }
    return best;
}

// Draws a route. Where it joins the route from the start, that one stays visible.
static void show_route(Scene *scene, Point walker, int colour, const char *label) {
    int length = grid_at(scene->steps, walker), pace = 1 + length / ROUTE_FRAMES;
    for (int taken = 1; taken <= length; taken++) {
        walker = step_from(scene, walker);
        char *square = &grid_at(scene->canvas, walker);
        char trail = (char)(*square == (char)ROUTE ? ROUTE : colour);
        *square = (char)WALKER;
        if (taken % pace == 0 || taken == length) emit(scene, label, taken);
        *square = trail;
    }
}

void terrain_show(Puzzle *puzzle) {
    const Routes *routes = puzzle->state;
    Terrain terrain = routes->terrain;
    Scene scene = {puzzle, terrain, terrain_steps(terrain), grid_copy(terrain.heights)};
    paint(scene.palette);

    int farthest = 0;
    Point lowland = terrain.start;
    grid_each(p, terrain.heights) {
        int steps = grid_at(scene.steps, p);
        if (steps > farthest) farthest = steps;
        if (steps == routes->from_lowland && grid_at(terrain.heights, p) == 'a') lowland = p;
    }
    show_search(&scene, farthest);
    if (routes->from_start != NO_ROUTE) show_route(&scene, terrain.start, ROUTE, "from S");
    if (routes->from_lowland != NO_ROUTE)
        show_route(&scene, lowland, SHORTCUT, "from the nearest a");
}
