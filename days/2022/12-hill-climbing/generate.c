// Generates a landscape of lakes and rolling hills, and a mountain with a ledge that winds up to
// the goal. With an odd seed the size is its width, which is at least the 26 squares that the climb
// from 'a' to 'z' takes. Even seeds go through the widths and heights at which a tuned search is
// most likely to have a bug.
#include <math.h>

#include "terrain.h"

enum { SUMMIT = 'z' - 'a' };

typedef struct {
    uint64_t seed;
    double scale;  // of a hill, in squares
    double radius; // of the mountain
    double turns;  // that the ledge makes
    Point start, goal;
} Land;

static double lattice(uint64_t seed, int x, int y) {
    return random_real(&(Random){seed + ((uint64_t)x << 32) + (uint64_t)y});
}

static double ease(double from, double to, double share) {
    return from + (to - from) * share * share * (3 - 2 * share);
}

// Smooth noise from 0 to 1: a random value every `scale` squares, interpolated between them.
static double noise(uint64_t seed, Point p, double scale) {
    double across = p.x / scale, down = p.y / scale;
    int x = (int)across, y = (int)down;
    return ease(ease(lattice(seed, x, y), lattice(seed, x + 1, y), across - x),
                ease(lattice(seed, x, y + 1), lattice(seed, x + 1, y + 1), across - x), down - y);
}

static double distance(Point a, Point b) { return hypot(a.x - b.x, a.y - b.y); }

// The height of the hills. They flatten out around the start, so that it is not walled in.
static double hills(const Land *land, Point p) {
    double relief =
        0.65 * noise(land->seed, p, land->scale) + 0.35 * noise(~land->seed, p, land->scale / 2.3);
    double shore = 25 * (relief - 0.3), slope = 75 * pow(fmax(relief - 0.55, 0), 1.5);
    double height = fmax(fmin(shore, 2), 0) + slope;
    return fmin(height, 0.7 * distance(p, land->start));
}

// The height of the mountain. Its ledge is a spiral with an even slope, and cliffs between the
// turns.
static double mountain(const Land *land, Point p) {
    double out = distance(p, land->goal) / land->radius * land->turns;
    out *= 0.88 + 0.24 * noise(land->seed / 2, p, land->radius / 3);
    double angle = 0.5 + atan2(p.y - land->goal.y, p.x - land->goal.x) / (2 * M_PI);
    double turns = fmax(floor(out - angle) + angle, 0);
    return SUMMIT * (1 - turns / land->turns) + 0.5;
}

// Lowers and raises the squares along a line from the start to the goal, just enough to climb it.
static void build_road(Terrain terrain) {
    Vec(char *) road = {0};
    for (Point p = terrain.start; !point_eq(p, terrain.goal);) {
        vec_push(&road, &grid_at(terrain.heights, p));
        Point left = point_sub(terrain.goal, p), step = point_sign(left);
        p = point_add(p, abs(left.x) > abs(left.y) ? (Point){step.x, 0} : (Point){0, step.y});
    }
    char height = 'a';
    for (ptrdiff_t i = 0; i < road.len; i++) {
        char *square = road.items[i];
        if (!can_climb(height, *square)) *square = (char)(height + 1);
        if (*square < 'z' - (road.len - i)) *square = (char)('z' - (road.len - i));
        height = *square;
    }
}

static Grid landscape(Random random, int width, int height) {
    width = math_max(width, SUMMIT + 1);
    Land land = {random_bits(&random), 6 + width / 16.0, 1 + 0.45 * fmin(height, width / 2.0)};
    land.turns = 1 + sqrt(land.radius) / 2;
    land.goal = (Point){(int)fmax(width - 1.3 * land.radius, SUMMIT), height / 2};
    land.start = (Point){(int)random_int(&random, 0, (land.goal.x - SUMMIT) / 8),
                         (int)random_int(&random, 0, height - 1)};

    Terrain terrain = {grid_new(width, height, 'a'), land.start, land.goal};
    grid_each(p, terrain.heights)
        grid_at(terrain.heights, p) = (char)('a' + fmax(hills(&land, p), mountain(&land, p)));
    grid_at(terrain.heights, land.start) = 'a';
    GridSteps steps = terrain_steps(terrain);
    if (grid_at(steps, land.start) == GRID_UNREACHED) build_road(terrain);

    grid_at(terrain.heights, land.start) = 'S';
    grid_at(terrain.heights, land.goal) = 'E';
    return terrain.heights;
}

// The nth landscape for an even seed. One of its sides is the size of a vector, a word or some
// tiles, or differs from that by one.
static Grid landscape_on_boundary(Random random, uint64_t n, double area) {
    static const int boundaries[] = {8, 16, 24, 32, 48, 64, 72, 96, 104, 128, 144, 256};
    int side = boundaries[n / 6 % AOC_COUNT(boundaries)] + (int)(n % 3) - 1;
    Grid heights = landscape(random, (int)fmin(area / side, INT32_MAX), side);
    return n % 2 ? grid_transpose(heights) : heights;
}

void terrain_generate(PuzzleGenerator *generator) {
    Random random = {generator->seed};
    int width = generator->size;
    double height = ceil(width * (0.1 + 0.85 * pow(random_real(&random), 3)));
    Grid heights = generator->seed % 2
                       ? landscape(random, width, (int)height)
                       : landscape_on_boundary(random, generator->seed / 2, width * height);
    fputs(grid_text(heights).data, generator->out);
}
