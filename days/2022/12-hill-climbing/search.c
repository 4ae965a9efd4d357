// One breadth-first search backwards from the goal answers both parts. Here it has no queue of
// squares: the wave is a set of bits, and a few shifts and masks take all of it one step further.
//
// Colour the terrain like a chessboard. Every step changes colour, so it needs only half of the
// bits, and 64 × 48 squares come to three AVX-512 registers (sheet.h). Such a tile leaps twelve
// steps at a time without a look at any other, and then hands the wave to the tiles that it has
// entered (tile.h). Tiles without a wave sleep, so the time is linear on any terrain.
#include "tile.h"

typedef Vec(Tile *) Tiles;

typedef struct {
    Routes *routes;
    GridOf(Tile *) tiles; // NULL until the wave comes near
    Tiles awake;
    int steps;
    Sheet *after; // what each step of the last leap had reached, of its colour
} Search;

// Adds to `to`, which is of the given colour, the squares that are one step from those of `from`.
LANES_INLINE void step(const Tile *tile, int colour, const Sheet *from, Sheet *to) {
    sheet_each(i) {
        Lanes here = from->vectors[i];
        Lanes in_pair = (here & tile->open[PARTNER][colour].vectors[i]) |
                        (here << 1 & tile->open[LEFT][colour].vectors[i]) |
                        (here >> 1 & tile->open[RIGHT][colour].vectors[i]);
        // No square has both. With `|`, gcc would make one long chain of all five sides.
        Lanes beyond = (sheet_above(from, i) & tile->open[ABOVE][colour].vectors[i]) ^
                       (sheet_below(from, i) & tile->open[BELOW][colour].vectors[i]);
        to->vectors[i] |= in_pair | beyond;
    }
}

// Lowers `*fewest` to the step at which a leap first met a target. False if none has been met.
LANES_INLINE bool arrive(int *fewest, int steps, const Sheet after[LEAP], const Sheet targets[2]) {
    if (*fewest <= steps) return true;
    if (!sheets_meet(&after[LEAP - 2], &targets[1]) && !sheets_meet(&after[LEAP - 1], &targets[0]))
        return false;
    int taken = 1;
    while (!sheets_meet(&after[taken - 1], &targets[taken % 2])) taken++;
    if (steps + taken < *fewest) *fewest = steps + taken;
    return true;
}

static void leap(const Search *search, Tile *tile) {
    Sheet even, odd, *after = search->after;
    sheet_copy(&even, &tile->reached[0]);
    sheet_copy(&odd, &tile->reached[1]);
    LANES_UNROLL
    for (int taken = 0; taken < LEAP; taken += 2) {
        step(tile, 1, &even, &odd);
        sheet_copy(&after[taken], &odd);
        step(tile, 0, &odd, &even);
        sheet_copy(&after[taken + 1], &even);
    }
    sheet_copy(&tile->reached[0], &even);
    sheet_copy(&tile->reached[1], &odd);
    sheet_each(i) tile->wave.vectors[i] = even.vectors[i] & ~after[LEAP - 3].vectors[i];

    // The start is lowland too.
    if (arrive(&search->routes->from_lowland, search->steps, after, tile->lowland))
        arrive(&search->routes->from_start, search->steps, after, tile->start);
}

LANES_INLINE Tile *tile_at(Search *search, Point place) {
    Tile **tile = &grid_at(search->tiles, place);
    if (!*tile) *tile = tile_new(&search->routes->terrain, place);
    return *tile;
}

LANES_INLINE void wake(Search *search, Tile *tile) {
    if (tile->woken_at != search->steps) vec_push(&search->awake, tile);
    tile->woken_at = search->steps;
}

static void tell(Search *search, const Tile *tile, Point side) {
    Tile *next = tile_at(search, point_add(tile->place, side));
    for (int colour = 0; colour < 2; colour++)
        sheet_add(&next->reached[colour], &tile->reached[colour], side.x * CORE_COLUMNS,
                  side.y * CORE_ROWS / 2);
    wake(search, next);
}

// Wakes every tile in whose core the wave may now be, and tells it what has been reached.
static void hand_over(Search *search, Tile *tile) {
    Extent across = wave_across(tile, search->tiles.width);
    Extent down = wave_down(tile, search->tiles.height);
    if (across.core && down.core) wake(search, tile);
    if (!across.before && !across.after && !down.before && !down.after) return;

    for (int y = -down.before; y <= down.after; y++)
        for (int x = -across.before; x <= across.after; x++)
            if ((x || y) && (x || across.core) && (y || down.core))
                tell(search, tile, (Point){x, y});
}

static void search_from_goal(Routes *routes) {
    Point counts = tile_counts(routes->terrain.heights);
    Search search = {routes, {arena_new(Tile *, counts.x * counts.y), counts.x, counts.y}};
    search.after = arena_new(Sheet, LEAP);
    vec_push(&search.awake, tile_at(&search, tile_around(routes->terrain.goal, counts)));

    Tiles spare = {0};
    while (search.awake.len > 0 && routes->from_start == NO_ROUTE) {
        Tiles leaping = search.awake;
        search.awake = spare;
        search.awake.len = 0;
        vec_each(tile, &leaping) leap(&search, *tile);
        search.steps += LEAP;
        vec_each(tile, &leaping) hand_over(&search, *tile);
        spare = leaping;
    }
}

static void prepare(Puzzle *puzzle) {
    Terrain terrain = terrain_read(puzzle);
    ptrdiff_t area = grid_area(terrain.heights);
    terrain.heights.cells = arena_grow(terrain.heights.cells, area, area + OVERREAD, 1, 1);

    Routes routes = {terrain, NO_ROUTE, NO_ROUTE};
    search_from_goal(&routes);
    puzzle->state = arena_copy(&routes, 1);
}

AOC_DAY(.prepare = prepare, .part1 = route_from_start, .part2 = route_from_lowland,
        .generate = terrain_generate, .sample_size = SAMPLE_WIDTH, .show = terrain_show);
