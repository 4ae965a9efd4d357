// Running a module on a case: compiling it, launching it, judging it and explaining its crash.
#pragma once

#include "cli/select.h"
#include "compile/compile.h"
#include "exec/launch.h"
#include "workspace/result.h"

typedef struct {
    Parts parts;
    Params params; // these override the case's
    Limits limits;
    bool sanitize;
    bool silent; // drop what the day prints, and warn of nothing
    bool peaks;  // measure memory
} SolveOptions;

// From --part, --param, --timeout, --memory and --sanitize, and aoc.ini. If `bounded`, a step has
// 60 seconds by default; else it has for ever.
SolveOptions solve_options(const Context *context, bool bounded);

static inline BuildKind solve_build_kind(const SolveOptions *options) {
    return options->sanitize ? BUILD_SANITIZED : BUILD_FAST;
}

// Runs a module on a case that has been read.
Result solve(const Context *context, const Module *module, const Case *subject,
             const SolveOptions *options);

// The result of a run that could not start.
Result solve_unstarted(const Module *module, const Case *subject, const SolveOptions *options,
                       Status status, Error error);

// What solve() asks of a program, for commands that set it another task.
Request solve_request(const Context *context, const Module *module, const Case *subject,
                      const SolveOptions *options, const char *program);

// A module's program. Stops with the compiler's message if it cannot be made.
const char *solve_program(const Context *context, const Module *module, BuildKind kind);
