// The board as a graph of regions, and the game as the search sees it.
//
// A region is touched if it is flooded or next to the flood. Playing a colour touches the
// neighbours of its touched regions, so the touched regions are the whole position. Once every
// region of a colour is touched, one move finishes the colour; that move has to be made some time,
// and loses nothing by being made now. So finishing moves are made at once, and all the others are
// "spent". Every list has the same number of finishing moves, and the shortest spends the fewest.
#pragma once

#include "board.h"

// List i is items[starts[i]] up to but not including items[starts[i + 1]].
typedef struct {
    int *starts, *items;
} Lists;

#define lists_each(item, lists, index)                                        \
    for (const int *item = (lists).items + (lists).starts[index],             \
                   *item##_end = (lists).items + (lists).starts[(index) + 1]; \
         item < item##_end; item++)

static inline int lists_length(Lists lists, int index) {
    return lists.starts[index + 1] - lists.starts[index];
}

// Neighbours come in stars of this many, so that loops over them need no branch. A region has as
// many stars as it needs, and fills the last with itself.
enum { STAR_RAYS = 4 };

// Regions are numbered by their distance from the start, and colours by their first region.
typedef struct {
    int count, colors, stars;
    int finishing_moves;
    const int *color;       // of each region
    const int *board_color; // of each colour
    const int *center;      // the region of each star
    Lists neighbors;        // of each region
    Lists members, rims;    // the regions of each colour, and those next to them; farthest first
    Lists rim_colors;       // the colours in each colour's rim
} Regions;

Regions regions_of(const Board *board);

static inline const int *star_rays(const Regions *regions, int star) {
    return regions->neighbors.items + (ptrdiff_t)star * STAR_RAYS;
}

// A region's stars end where those of the next begin.
static inline int star_first(const Regions *regions, int region) {
    return (int)((unsigned)regions->neighbors.starts[region] / STAR_RAYS);
}

// Plays the spent moves of an opening, and the rest greedily, in about linear time. Returns all
// the moves, in the board's colours.
Colors greedy_moves(const Regions *regions, Colors opening);

// Aaron and Simon Puchert's lower bound: the spent moves it takes if each plays all colours at
// once.
int greedy_bound(const Regions *regions);
