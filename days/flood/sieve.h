// Ranks the positions of a layer, and drops each one whose touched regions a better position has
// touched too. Any moves that win from the dropped position also win from the better one.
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
    int stale_block;       // the first block that is out of date
    int round_size;
    bool *dropped;
    uint64_t *rare; // a bit for each region that many candidates have not touched
} Sieve;

Sieve sieve_new(int capacity, int words, int threads, Scratch *scratch);

// Sorts the first `count` candidates by score, with ties left in order. None is kept yet.
void sieve_start(Sieve *sieve, BitRows positions, int count);

// Tests some more candidates, and adds those that pass to `kept`. Returns false if none were left.
bool sieve_more(Sieve *sieve);
