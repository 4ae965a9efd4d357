// Some correct sources compile only with other flags. This decides whether to try again, and how.
#pragma once

#include "compile/jobs.h"
#include "model/warning.h"

typedef struct {
    const Toolchain *toolchain;
    const char *source;
    Words flags;     // all that every attempt has
    Words standards; // see flags_standards()

    // The present attempt
    const char *precompiled; // the header to include, or NULL
    int standard;
    enum { ALL_CHECKS, NO_SHIFT_CHECK, NO_CHECKS } checks;
    bool renames_main;
    Warning warning; // what the user must know about it, if this has a message

    const char *best_log; // of the failed attempt that got furthest
    int64_t best_line;
} Retries;

// The compiler and the flags of the present attempt. The second gives a job the whole command.
Words retries_command(const Retries *retries, const Compiler *compiler);
void retries_apply(const Retries *retries, Job *job);

// Looks at a job that has ended. If another attempt may do better, it changes the job's command and
// returns true. If all have failed, the job gets the log of the attempt that got furthest.
bool retries_next(Retries *retries, Job *job);
