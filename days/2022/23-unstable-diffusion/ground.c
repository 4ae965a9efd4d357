#include "ground.h"

#include <aoc/bitgrid.h>
#include <aoc/lanes.h>

static const Tile EMPTY;

static Point tile_corner(Point p) { return (Point){p.x & -TILE_SIDE, p.y & -TILE_SIDE}; }

LANES_INLINE Tile *tile_find(const Ground *ground, Point corner) {
    return map_get(&ground->tiles, corner, NULL);
}

// Runs a statement for `count` rows, from row `y` on: first with `Rows` as a vector of rows that
// may lie at any address, and then, for the last few, with `Rows` as a single row.
#define each_rows(y, count, ...)                                       \
    do {                                                               \
        int y = 0;                                                     \
        for (; y + LANE_COUNT <= (count); y += LANE_COUNT) {           \
            typedef Lanes Rows __attribute__((aligned(8), may_alias)); \
            __VA_ARGS__;                                               \
        }                                                              \
        for (; y < (count); y++) {                                     \
            typedef uint64_t Rows;                                     \
            __VA_ARGS__;                                               \
        }                                                              \
    } while (0)

void ground_read(const Ground *ground, Point corner, int count, uint64_t *rows) {
    for (int run; count > 0; count -= run, rows += run, corner.y += run) {
        Point first = tile_corner(corner), in = point_sub(corner, first);
        const Tile *left = tile_find(ground, first);
        const Tile *right = tile_find(ground, (Point){first.x + TILE_SIDE, first.y});
        const uint64_t *west = (left ? left : &EMPTY)->rows + in.y;
        const uint64_t *east = (right ? right : &EMPTY)->rows + in.y;
        run = math_min(count, TILE_SIDE - in.y);
        each_rows(y, run,
                  *(Rows *)&rows[y] = *(const Rows *)&west[y] >> in.x | *(const Rows *)&east[y]
                                                                            << 1 << (63 - in.x));
    }
}

// Writes the part of `count` rows that falls on the tile at `corner`. The rows start at `in`,
// counted from that corner, which may be to the left of the tile.
static void tile_write(Ground *ground, Point corner, Point in, int count, const uint64_t *rows) {
    Tile *tile = tile_find(ground, corner);
    bool existed = tile;
    if (!existed) tile = ground->spare.len > 0 ? vec_pop(&ground->spare) : arena_new(Tile, 1);

    int left = math_max(in.x, 0), right = math_max(-in.x, 0);
    uint64_t *cells = tile->rows + in.y, kept = ~(UINT64_MAX >> right << left);
    each_rows(y, count,
              *(Rows *)&cells[y] =
                  (*(Rows *)&cells[y] & kept) | *(const Rows *)&rows[y] >> right << left);

    bool is_empty =
        cells[0] == 0 && cells[count - 1] == 0 && memcmp(tile, &EMPTY, sizeof EMPTY) == 0;
    if (is_empty) vec_push(&ground->spare, tile);
    if (is_empty && existed) map_remove(&ground->tiles, corner);
    if (!is_empty && !existed) map_put(&ground->tiles, corner, tile);
}

void ground_write(Ground *ground, Point corner, int count, const uint64_t *rows) {
    for (int run; count > 0; count -= run, rows += run, corner.y += run) {
        Point tile = tile_corner(corner);
        run = math_min(count, tile.y + TILE_SIDE - corner.y);
        for (; tile.x < corner.x + 64; tile.x += TILE_SIDE)
            tile_write(ground, tile, point_sub(corner, tile), run, rows);
    }
}

Ground ground_from(Grid scan) {
    Ground ground = {0};
    BitGrid elves = bitgrid_from(scan, '#');
    uint64_t *rows = arena_new(uint64_t, elves.height);
    for (int x = 0; x < elves.width; x += 64) {
        for (int y = 0; y < elves.height; y++) rows[y] = bitgrid_read(elves, (Point){x, y});
        ground_write(&ground, (Point){x, 0}, elves.height, rows);
    }
    return ground;
}

Box ground_bounds(const Ground *ground) {
    Box box = {0};
    map_each(tile, &ground->tiles) {
        Box inside = bitgrid_bounds((BitGrid){tile->value->rows, TILE_SIDE, TILE_SIDE, 1});
        box_add(&box, point_add(tile->key, inside.min));
        box_add(&box, point_add(tile->key, inside.max));
    }
    return box;
}

int64_t ground_count(const Ground *ground) {
    int64_t count = 0;
    map_each(tile, &ground->tiles)
        count += bitgrid_count((BitGrid){tile->value->rows, TILE_SIDE, TILE_SIDE, 1});
    return count;
}
