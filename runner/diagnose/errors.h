// Says why a build failed: the first error alone, at the user's line.
#pragma once

#include "base/error.h"
#include "base/words.h"
#include "diagnose/diagnostics.h"
#include "model/warning.h"

// What a compiler or a linker printed.
typedef struct {
    const char *text;   // NULL if it did not run
    const char *folder; // where it ran
    const char *source; // only in `left_out`
} ToolLog;

// The step that stopped a build.
typedef struct {
    Codebase code;
    const char *path; // the program's file or folder
    Error error;      // as far as it is known without the log
    ToolLog log;

    // If the step is the link
    bool is_link, is_quick, is_sanitized;
    Words sources;         // the program's own
    Warnings warnings;     // the compiler's, about those
    Vec(ToolLog) left_out; // of the shared sources that did not compile
    Words toolkit_libs;    // the flags that aoc added for its extras
} Failure;

// If a compiler or a linker ran, `*shown` gets a few lines to show with the error: the line of
// source, or else the tool's own last words.
Error errors_explain(const Failure *failure, const char **shown);
