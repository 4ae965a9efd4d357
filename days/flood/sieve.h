// Ranks the positions of a layer, and drops each that a better one contains: whatever finishes the
// game from the smaller finishes it from the larger.
#pragma once

#include "scratch.h"
#include "slices.h"

typedef struct {
    uint64_t score;
    int index, bound;
} Candidate;

typedef struct {
    BitRows positions;
    int threads;
    Candidate *candidates, *spare; // the caller fills `candidates`
    int count, sifted;
    int *kept, kept_count; // indexes of positions, best first
    LaneWords *blocks;     // the slices of `kept`, BATCH at a time
    int stale_block;       // the first that `kept` has changed under
    int round_size;
    bool *dropped;
    uint64_t *rare; // the regions that a good part of the best candidates have not touched
} Sieve;

Sieve sieve_new(int capacity, int words, int threads, Scratch *scratch);

// Sorts the first `count` candidates by score, with ties left in order. None is kept yet.
void sieve_start(Sieve *sieve, BitRows positions, int count);

// Sifts some more candidates into `kept`. False if there were none left.
bool sieve_more(Sieve *sieve);
