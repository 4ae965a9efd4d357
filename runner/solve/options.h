// How a day is run. Every use case that runs one takes these.
#pragma once

#include "compile/toolchain.h"
#include "exec/request.h"

typedef struct {
    Parts parts;
    Params params; // these override the case's
    BuildKind build;
    Limits limits;
    bool timeout_is_chosen;   // by the user, so that nothing else changes it
    bool silent;              // drop what the day prints, and say nothing about its parameters
    Sink *sink;               // or NULL to show nothing
    unsigned profile;         // PROFILE_*
    bool peaks;               // measure memory
    Words wrapper, variables; // see Request
} SolveOptions;

// Both parts, with the workspace's memory limit and no time limit.
SolveOptions solve_options_default(const Workspace *workspace);

// The same options with a time limit, for commands that make many runs, such as `aoc test`.
SolveOptions solve_options_bounded(const Workspace *workspace, SolveOptions options);
