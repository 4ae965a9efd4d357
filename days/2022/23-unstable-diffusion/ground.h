// The ground around the elves as bits, laid out so that a round needs only shifts within lanes.
//
// It is cut into strips of 58 columns, which leaves room in a word for the three columns to either
// side on which their fate depends. Each strip is folded into as many bands as a vector has lanes:
//
//     vector y of a strip = { row y, row y + rows, row y + 2 * rows, ... }
#pragma once

#include <aoc/lanes.h>

#include "grove.h"

// An elf's fate depends on a rival two cells away, whose choice depends on the cell beyond.
enum { REACH = 3, COLUMNS = 64 - 2 * REACH };
#define OWN_COLUMNS (UINT64_MAX >> 2 * REACH << REACH)

// Elves take one step a round, so a rim of this many empty cells lasts for as many rounds.
enum { RIM = 4 };

typedef struct {
    Lanes *now, *next; // the first strip before and after a round, between two empty strips
    int strips, rows;
    ptrdiff_t pitch; // from a vector to that of the next strip
    BitGrid unfolded;
    Point origin; // where the first cell lies in the scan
} Ground;

// Lays out new ground with `elves` in its middle. `origin` is where their first cell lies.
static Ground ground_fold(BitGrid elves, Point origin) {
    Box box = bitgrid_bounds(elves);
    int width = (int)box_width(box), height = (int)box_height(box);
    // Room to grow keeps laying out anew rare. Whole strips leave plenty of it by themselves.
    int strips = (width + width / 32 + 2 * RIM) / COLUMNS + 1;
    int rows = math_max((height + height / 32 + 4 * RIM) / LANE_COUNT + 1, RIM);

    Ground ground = {.strips = strips, .rows = rows, .pitch = rows + 2 * REACH};
    ground.now = arena_new(Lanes, (strips + 2) * ground.pitch) + ground.pitch + REACH;
    ground.next = arena_new(Lanes, (strips + 2) * ground.pitch) + ground.pitch + REACH;
    ground.unfolded = bitgrid_new(strips * COLUMNS, rows * LANE_COUNT);
    Point corner = {box.min.x - (ground.unfolded.width - width) / 2,
                    box.min.y - (ground.unfolded.height - height) / 2};
    ground.origin = point_add(origin, corner);

    for (int strip = 0; strip < strips; strip++)
        for (int lane = 0; lane < LANE_COUNT; lane++)
            for (int y = 0; y < rows; y++) {
                Point p = {corner.x + strip * COLUMNS, corner.y + lane * rows + y};
                lanes_at(ground.now[strip * ground.pitch + y], lane) =
                    bitgrid_read(elves, p) << REACH & OWN_COLUMNS;
            }
    return ground;
}

// The elves in plain rows, until the next call.
static BitGrid ground_unfold(const Ground *ground) {
    BitGrid elves = ground->unfolded;
    bitgrid_clear(elves);
    for (int strip = 0; strip < ground->strips; strip++)
        for (int lane = 0; lane < LANE_COUNT; lane++)
            for (int y = 0; y < ground->rows; y++)
                bitgrid_add(elves, lanes_at(ground->now[strip * ground->pitch + y], lane) >> REACH,
                            (Point){strip * COLUMNS, lane * ground->rows + y});
    return elves;
}

static bool ground_rim_is_empty(const Ground *ground) {
    const Lanes *first = ground->now, *last = first + (ground->strips - 1) * ground->pitch;
    Lanes west = {0}, east = {0}, north = {0}, south = {0};
    for (int y = 0; y < ground->rows; y++) {
        west |= first[y];
        east |= last[y];
    }
    for (const Lanes *strip = first; strip <= last; strip += ground->pitch) {
        LANES_UNROLL
        for (int y = 0; y < RIM; y++) {
            north |= strip[y];
            south |= strip[ground->rows - 1 - y];
        }
    }
    enum { INNER = 64 - REACH - RIM };
    return !lanes_any(west << INNER | east >> INNER) && !north[0] && !south[LANE_COUNT - 1];
}

// Continues each band of a strip, both ways, with the rows of the bands next to it.
static void ground_join_bands(Lanes *strip, int rows) {
    LANES_UNROLL
    for (int y = 0; y < REACH; y++) {
        strip[-1 - y] = lanes_from_previous(strip[rows - 1 - y]);
        strip[rows + y] = lanes_from_next(strip[y]);
    }
}

// A vector of a strip, with the nearest columns of the strips next to it.
LANES_INLINE Lanes ground_row(const Lanes *row, ptrdiff_t pitch) {
    return row[-pitch] >> COLUMNS | *row | row[pitch] << COLUMNS;
}
