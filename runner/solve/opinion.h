// The second opinion: a doubtful part is run again, in builds that expose slips.
#pragma once

#include "model/result.h"
#include "solve/options.h"

typedef enum {
    OPINION_HURRIED, // two seconds in all, as before a submission
    OPINION_BRIEF,   // a few seconds for each run, as the user is waiting
    OPINION_PATIENT, // a minute for each run, or the limit that the user chose
} Patience;

typedef struct {
    SolveOptions solve; // with which the day was run
    Patience patience;
    bool heeds_stdin; // input there asks for a submission, and leaves the opinion two seconds more
} OpinionOptions;

// It is clean if it has no slip, no lead and no gap.
typedef struct {
    Parts parts;
    Warnings slips;
    Warnings leads;   // what C allows, and may be meant, but can spoil an answer
    Words gaps;       // what was skipped or cut short, and why
    Words missing;    // tools that it would have used, and that the user has not been told of yet
    bool wants_time;  // a run reached its time limit
    bool was_hurried; // it has a gap, and had only the two seconds
} Opinion;

typedef Vec(Opinion) Opinions;

// Takes an opinion of `solve.parts`, which must have run: one for each, or one for both
// if a single run prints them. The slips are added to the parts' warnings. There is none for a day
// whose checks are off, or that is not in C or C++.
Opinions opinion_take(const Workspace *workspace, Result *result, OpinionOptions asked);

// Removes the compiler's suspicions that a clean opinion has refuted, now or in an earlier run of
// the same code on the same input.
void opinion_drop_refuted(Result *result);
