// Some correct programs compile only with more flags. A remedy recognises such a case by the
// compiler's message, and has the source compiled again.
#pragma once

#include "compile/jobs.h"
#include "model/warning.h"

typedef struct {
    const Toolchain *toolchain;
    const char *source;
    Words plain_command; // without the precompiled header, or empty if that is not in use
    unsigned tried;      // a bit for each remedy

    const char *best_log; // of the failed attempt that got furthest
    int64_t best_line;

    bool renamed_main; // see the manifest's `void_main`
    Warning warning;   // what the user must know about a remedy, if it has a message
} Remedies;

Remedies remedies_start(const Toolchain *toolchain, const char *source, Words command,
                        bool precompiled);

// Looks at a job that has ended. If there is a remedy to try, it changes the job's command and
// returns true. If all have failed, the job gets the log of the attempt that got furthest.
bool remedies_try_next(Remedies *remedies, Job *job);
