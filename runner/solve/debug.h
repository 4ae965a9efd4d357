// `aoc debug`: the command that opens a debugger or a profiler on a day.
#pragma once

#include "base/process.h"
#include "solve/solve.h"

typedef enum { TOOL_GDB, TOOL_LLDB, TOOL_VALGRIND, TOOL_PERF, TOOL_COUNT } Tool;

// The names of their programs.
extern const char *const TOOL_NAMES[TOOL_COUNT];

// The build that a tool works on.
BuildKind debug_build_kind(Tool tool);

// Gives the process that the runner should become, and sets the stack that it will inherit. For
// perf, the profile is recorded first.
bool debug_prepare(const Workspace *workspace, const Build *build, const Case *input_case,
                   const SolveOptions *options, Tool tool, Process *process, Error *error);
