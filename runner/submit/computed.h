// The further rules for an answer that a day computed.
#pragma once

#include "solve/solve.h"
#include "submit/submission.h"

// Gives the submission the result's answer, and checks it. That must be an exact answer for the
// user's own input, from a day that passes its examples. `build` and `options` are the result's.
bool submission_take_computed(const Workspace *workspace, const Build *build, const Result *result,
                              const SolveOptions *options, Submission *submission, Error *error);

// Builds and runs a day for the submission's part, says what went wrong in that, and does the
// above.
bool submission_compute(const Workspace *workspace, const Module *module, SolveOptions options,
                        Submission *submission, Error *error);

// Reads the input, builds the day and runs the part once more, and fails unless that gives the
// submission's answer. No list of files could tell as much, since a program may read anything.
bool submission_is_current(const Workspace *workspace, const Module *module, SolveOptions options,
                           Submission *submission, Error *error);
