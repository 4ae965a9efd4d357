// The board as a graph of regions, and the game as the search sees it.
//
// A region is a connected area of one colour. It is "touched" if it is flooded or next to the
// flood. Playing a colour touches the neighbours of its touched regions, so the set of touched
// regions describes a position completely.
//
// Once every region of a colour is touched, one move floods them all. This "finishing" move has to
// be made at some time, and making it at once loses nothing, so the search does that. All other
// moves are called "spent". Every list has the same number of finishing moves, so the shortest list
// is the one that spends the fewest.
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

// A star is a region with exactly this many of its neighbours, the rays, so that a loop over them
// needs no branch. A region with more neighbours has several stars, and spare rays point back to
// the region itself.
enum { STAR_RAYS = 4 };

// Regions are numbered by their distance from the start, and colours by their first region.
typedef struct {
    int count, colors, stars;
    int finishing_moves;
    const int *color;        // of each region
    const int *board_color;  // of each colour
    const int *center;       // the region of each star
    Lists neighbors;         // of each region
    Lists members, adjacent; // the regions of each colour, and those next to them; farthest first
    Lists adjacent_colors;   // the colours of the regions in `adjacent`
} Regions;

Regions regions_of(const Board *board);

// The most bytes that it takes to make a board's graph, play some greedy games on it, and replay
// the best of them.
size_t regions_memory(const Board *board, int games);

static inline const int *star_rays(const Regions *regions, int star) {
    return regions->neighbors.items + (ptrdiff_t)star * STAR_RAYS;
}

// The index of a region's first star. Its stars end where those of the next region begin.
static inline int star_first(const Regions *regions, int region) {
    return (int)((unsigned)regions->neighbors.starts[region] / STAR_RAYS);
}

// Plays the spent moves in `opening`, and the rest of the game greedily, in about linear time.
// Returns all the moves, in the board's colours.
Colors greedy_moves(const Regions *regions, Colors opening);

// Aaron and Simon Puchert's lower bound: the number of spent moves that the game would take if each
// of them played all colours at once.
int greedy_bound(const Regions *regions);
