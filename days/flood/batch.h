// Up to BATCH positions, played and judged side by side.
#pragma once

#include "band.h"

typedef struct {
    const Regions *regions;
    int64_t deadline;
    int count;
    LaneWords *touched; // a slice for each region
    LaneWords *marked;  // a slice for each colour: where it is played, or worth playing
    Lanes *finished;    // for each colour
    Lanes *spread;      // for each star of the band
    Band band;
    // A ring of the colours that may have become finishable.
    int *suspects, first_suspect, suspects_end;
    bool *is_suspect;
} Batch;

// What the Pucherts' bound says of each lane.
typedef struct {
    LaneWords bound; // the spent moves that it still needs at least
    LaneWords score; // what the bound's steps leave untouched: the less the better
} Verdicts;

// Past the deadline, results are worthless: the functions below then return early.
Batch batch_new(const Regions *regions, int64_t deadline, Scratch *scratch);

void batch_load(Batch *batch, BitRows positions, const int *indexes, int count);

// Plays a colour in each lane, and then the finishing moves.
void batch_play(Batch *batch, const int *colors);

// Plays every colour at once in every lane, and then the finishing moves.
void batch_play_all(Batch *batch);

// Writes each lane's position, and the colours that would touch something new in it.
void batch_store(Batch *batch, BitRows positions, BitRows useful_colors);

// Follows the bound for `most` steps, which uses the positions up. A lane that needs more gets a
// bound of `most` + 1.
void batch_judge(Batch *batch, int most, Verdicts *verdicts);
