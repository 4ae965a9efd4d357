// A batch is up to BATCH positions that are played and rated together, one in each lane (slices.h).
#pragma once

#include "band.h"

typedef struct {
    const Regions *regions;
    int64_t deadline;
    int count;
    LaneWords *touched; // a slice for each region
    LaneWords *marked;  // for each colour, the lanes where it is played or worth playing
    Lanes *finished;    // for each colour, the lanes where its finishing move has been made
    Lanes *spread;      // for each star of the band, the lanes in which this move touches it
    Band band;
    // A circular queue of the colours that may have become ready for their finishing move.
    int *pending, first_pending, pending_end;
    bool *is_pending;
} Batch;

// For each lane, the results of the Pucherts' bound (see greedy_bound() in regions.h).
typedef struct {
    LaneWords bound; // the position needs at least this many more spent moves
    LaneWords score; // a weighted count of what each step leaves untouched; lower is better
} Ratings;

// After the deadline the functions below may return early, and their results must be ignored.
Batch batch_new(const Regions *regions, int64_t deadline, Scratch *scratch);

// Puts the rows `indexes[0]` to `indexes[count - 1]` of `positions` in the lanes.
void batch_load(Batch *batch, BitRows positions, const int *indexes, int count);

// Plays a colour in each lane, and then the finishing moves.
void batch_play(Batch *batch, const int *colors);

// Plays every colour at once in every lane, and then the finishing moves.
void batch_play_all(Batch *batch);

// Writes each lane's position, and the colours that would touch something new in it.
void batch_store(Batch *batch, BitRows positions, BitRows useful_colors);

// Computes the bound for up to `most` steps, which overwrites the positions. A lane that needs more
// steps gets a bound of `most` + 1.
void batch_rate(Batch *batch, int most, Ratings *ratings);
