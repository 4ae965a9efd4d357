// Inputs from a day's generator.
#pragma once

#include "solve/solve.h"

typedef struct {
    int64_t seed;
    int size; // 0 for the day's sample size, which is then filled in
    Str text;
    Warnings warnings;
} Generated;

// Finds the first of a puzzle's variants that has a generator, and runs that. Afterwards
// `*generator` is its build; after a failure it may hold a compiler's message. The error has
// EXIT_USAGE if no variant has a generator.
bool generate_with_any(const Workspace *workspace, Modules variants, const SolveOptions *options,
                       Build *generator, Generated *input, Error *error);

// Another input from that generator, as a case that has been read and is not stored anywhere.
bool generate_case(const Workspace *workspace, const Build *generator, const SolveOptions *options,
                   Generated input, Case *made, Error *error);
