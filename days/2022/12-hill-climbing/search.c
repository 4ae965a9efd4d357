// One breadth-first search backwards from the goal answers both parts. This one has no queue. The
// squares that it has reached are a set of bits, and a few shifts and masks take its whole front,
// the wave, one step further.
//
// Colour the terrain like a chessboard. Every step changes colour, so a step needs only half of the
// squares, and a tile of 64 × 48 squares fits in three AVX-512 registers (sheet.h). A tile takes
// twelve steps, called a leap, without looking at any other tile. It then passes the wave on to the
// neighbouring tiles that the wave has entered (tile.h). Only the tiles that hold a part of the
// wave are active, so the time is linear in the area on any terrain.
#include "tile.h"

// On a narrower map the tiles would be nearly empty, and take more memory than the plain search.
enum { NARROW = 8 };

typedef Vec(Tile *) Tiles;

typedef struct {
    Routes routes;
    GridOf(Tile *) tiles; // NULL until the wave comes near
    Tiles active;
    int steps;    // taken before the current leap
    Sheet *after; // for each step of that leap, the reached squares of that step's colour
} Search;

// One vector of the EVEN or ODD squares from which a step leads to a square of `from`.
LANES_INLINE Lanes step(const Tile *tile, int parity, const Sheet *from, int i) {
    Lanes here = from->vectors[i];
    return (here << 1 & tile->open[LEFT][parity].vectors[i]) |
           (here >> 1 & tile->open[RIGHT][parity].vectors[i]) |
           (sheet_before(from, i) & tile->open[BEFORE][parity].vectors[i]) |
           (sheet_after(from, i) & tile->open[AFTER][parity].vectors[i]);
}

// Takes LEAP steps. Only the even squares are stored, because one step from them finds all the odd
// ones again. If this were inlined, clang would copy all of `open` to the stack before each leap.
__attribute__((noinline)) static void leap(Tile *tile, Sheet after[LEAP]) {
    Sheet even, odd;
    sheet_each(i) even.vectors[i] = tile->reached.vectors[i];
    for (int taken = 0; taken < LEAP; taken += 2) {
        sheet_each(i) after[taken].vectors[i] = odd.vectors[i] = step(tile, ODD, &even, i);
        sheet_each(i) after[taken + 1].vectors[i] = even.vectors[i] |= step(tile, EVEN, &odd, i);
    }
    sheet_each(i) tile->reached.vectors[i] = even.vectors[i];
}

// Several tiles may reach lowland, or the start, in the same leap, so the earliest step is kept.
static void record_lowland(Search *search, const Tile *tile) {
    int taken = 1;
    while (!sheets_intersect(&search->after[taken - 1], &tile->lowland[taken % 2])) taken++;
    search->routes.from_lowland = math_min(search->routes.from_lowland, search->steps + taken);
}

static void record_start(Search *search, const Tile *tile) {
    Point start = point_sub(search->routes.terrain.start, tile_corner(tile->place));
    if (start.x < 0 || start.x >= COLUMNS || start.y < 0 || start.y >= ROWS) return;
    for (int taken = LEAP - (colour_of(start) != tile->even); taken > 0; taken -= 2) {
        if (!(*sheet_word(&search->after[taken - 1], start.y) >> start.x & 1)) return;
        search->routes.from_start = math_min(search->routes.from_start, search->steps + taken);
    }
}

// Records where a tile's wave is after a leap, and whether it has reached lowland or the start.
static void record_leap(Search *search, Tile *tile) {
    const Sheet *even = &search->after[LEAP - 1], *odd = even - 1, *earlier = even - 2;
    Sheet wave;
    sheet_each(i) wave.vectors[i] = even->vectors[i] & ~earlier->vectors[i];
    tile_locate_wave(tile, &wave, (Point){search->tiles.width, search->tiles.height});

    if (search->routes.from_lowland > search->steps &&
        (sheets_intersect(even, &tile->lowland[EVEN]) ||
         sheets_intersect(odd, &tile->lowland[ODD])))
        record_lowland(search, tile);
    record_start(search, tile);
}

LANES_INLINE Tile *tile_at(Search *search, Point place) {
    Tile **tile = &grid_at(search->tiles, place);
    if (!*tile) *tile = tile_new(&search->routes.terrain, place);
    return *tile;
}

LANES_INLINE void activate(Search *search, Tile *tile) {
    if (tile->activated_at != search->steps) vec_push(&search->active, tile);
    tile->activated_at = search->steps;
}

static void copy_to_neighbor(Search *search, const Tile *tile, Point side) {
    Tile *next = tile_at(search, point_add(tile->place, side));
    sheet_add(&next->reached, &tile->reached, tile->even, side.x * CORE_COLUMNS, side.y);
    activate(search, next);
}

// Activates every tile whose core the wave may now be in, and copies the reached squares to it.
static void pass_wave_on(Search *search, Tile *tile) {
    Extent across = tile->across, down = tile->down;
    if (across.core && down.core) activate(search, tile);
    if (!across.before && !across.after && !down.before && !down.after) return;

    for (int y = -down.before; y <= down.after; y++)
        for (int x = -across.before; x <= across.after; x++)
            if ((x || y) && (x || across.core) && (y || down.core))
                copy_to_neighbor(search, tile, (Point){x, y});
}

static Search search_at_goal(Terrain terrain) {
    Point counts = tile_counts(terrain.heights);
    Search search = {.routes = {terrain, NO_ROUTE, NO_ROUTE},
                     .tiles = {arena_new(Tile *, counts.x * counts.y), counts.x, counts.y},
                     .after = arena_alloc_raw(LEAP, sizeof(Sheet), _Alignof(Sheet))};
    Tile *tile = tile_at(&search, tile_around(terrain.goal, counts));
    Point goal = point_sub(terrain.goal, tile_corner(tile->place));
    *sheet_word(&tile->reached, goal.y) = (uint64_t)1 << goal.x;
    vec_push(&search.active, tile);
    return search;
}

static Routes search_by_tiles(Terrain terrain) {
    ptrdiff_t area = grid_area(terrain.heights);
    terrain.heights.cells = arena_grow(terrain.heights.cells, area, area + OVERREAD, 1, 1);

    Search search = search_at_goal(terrain);
    Tiles spare = {0};
    while (search.active.len > 0 && search.routes.from_start == NO_ROUTE) {
        Tiles leaping = search.active;
        search.active = spare;
        search.active.len = 0;
        vec_each(tile, &leaping) {
            leap(*tile, search.after);
            record_leap(&search, *tile);
        }
        search.steps += LEAP;
        vec_each(tile, &leaping) pass_wave_on(&search, *tile);
        spare = leaping;
    }
    return search.routes;
}

static void prepare(Puzzle *puzzle) {
    Terrain terrain = terrain_read(puzzle);
    bool narrow = terrain.heights.width < NARROW || terrain.heights.height < NARROW;
    Routes routes = narrow ? terrain_routes(terrain) : search_by_tiles(terrain);
    puzzle->state = arena_copy(&routes, 1);
}

AOC_DAY(.prepare = prepare, .part1 = route_from_start, .part2 = route_from_lowland,
        .generate = terrain_generate, .sample_size = SAMPLE_WIDTH, .show = terrain_show);
