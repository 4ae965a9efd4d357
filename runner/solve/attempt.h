// One run of a day, and the facts that it gives. Nothing is judged here.
#pragma once

#include "compile/compile.h"
#include "exec/outcome.h"
#include "model/result.h"
#include "solve/options.h"

Sources attempt_sources(const Workspace *workspace, const Module *module);

// The request to carry out a task with that build, on a case that has been read.
Request attempt_request(const Workspace *workspace, const Build *build, const Case *input_case,
                        const SolveOptions *options, Task task);

typedef struct {
    Result result;
    // If two programs ran, that of one that crashed. It is zeroed if none compiled and started.
    Outcome outcome;
} Attempt;

// Runs the program that answers the parts of the task, or the one for each of them.
Attempt attempt_parts(const Workspace *workspace, const Build *build, const Case *input_case,
                      const SolveOptions *options, RunTask task);

// crash.c

// Finds the cause of each crash that the day did not explain, by running the part again under
// AddressSanitizer.
void crash_explain(const Workspace *workspace, const Build *build, SolveOptions options,
                   Attempt *attempt);
