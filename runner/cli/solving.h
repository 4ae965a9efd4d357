// What the commands that run a day share. Each function stops if it cannot do its job.
#pragma once

#include "cli/select.h"
#include "solve/choose_case.h"
#include "solve/solve.h"

// From --part, --param, --timeout, --memory and --sanitize, and from aoc.ini.
SolveOptions solving_options(const Context *context);

// From --input, --case and --offline, for those puzzles. Except under --all, each must have the
// case that is named.
CaseChoice solving_case_choice(const Context *context, Puzzles puzzles);

// The same for one module, and then the case itself, read.
Case solving_case(const Context *context, const Module *module);

// A build that succeeded.
Build solving_build(const Context *context, const Module *module, BuildKind kind);

// A live_sink() that says where the day was on Ctrl-C, and stops. solving_options() has one.
Sink *solving_sink(int spare_rows);
