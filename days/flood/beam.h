// One breadth-first search, with a layer for each spent move.
#pragma once

#include "regions.h"
#include "solve.h"

typedef struct {
    const Regions *regions;
    Budget budget;
    int64_t started, deadline;
    int most;           // the spent moves that a list may have
    int width;          // the moves that a layer may try
    int full_depth;     // the layers that are expected to be full
    const char *remark; // to show with the progress
} BeamOrder;

typedef struct {
    // The spent moves of a whole list, or of the best start if time ran out. Empty if none was
    // found.
    Colors opening;
    int at_least;   // every list spends this many moves
    int full_depth; // the layers up to the last that was full, or 0 if none was
    // Whether the clock, or the memory, made the search narrower than it was ordered to be.
    bool hurried, cramped;
} BeamResult;

BeamResult beam_search(BeamOrder order);
