// One breadth-first search of limited width. It has a layer for each spent move (see regions.h).
#pragma once

#include "regions.h"
#include "solve.h"

typedef struct {
    const Regions *regions;
    Budget budget;
    int64_t started, deadline;
    int most;           // the most spent moves that a list may have
    int width;          // the most moves that a layer may try
    int full_depth;     // how many layers are expected to be full
    const char *remark; // to show with the progress
} BeamOptions;

typedef struct {
    // The spent moves of the list that was found or, if time ran out, those that lead to the best
    // position so far. Empty if no list was found.
    Colors opening;
    int at_least;   // every list spends at least this many moves
    int full_depth; // the depth of the last layer that was full, or 0 if none was
    // Whether a lack of time, or of memory, made the search narrower than its options say.
    bool out_of_time, out_of_memory;
} BeamResult;

BeamResult beam_search(BeamOptions options);
