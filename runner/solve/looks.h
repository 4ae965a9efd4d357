// The runs that make up a second opinion, each in a build that exposes one family of slips.
// docs/checks.md describes them.
#pragma once

#include "solve/attempt.h"

// What is learnt comes piece by piece, since the looking may be stopped at any moment.
typedef enum {
    NEWS_SLIP,
    NEWS_DIFFERENCE, // the answer depends on the build, at a line that is not known yet
    NEWS_LEAD,       // see Opinion
    NEWS_GAP,        // a run was skipped or cut short
    NEWS_LATE,       // a gap that more time would close
    NEWS_NO_TOOL,
    NEWS_END,
} News;

typedef struct {
    const Workspace *workspace;
    const Result *result; // the first opinion
    SolveOptions
        options; // its `parts` are those of one program, and its time limit is for each run
    void (*tell)(News news, Warning what, void *context);
    void *context;
    Error overrun; // one that is told already, if it has a file
} Looks;

void looks_run(Looks looks);

// One run under AddressSanitizer, with a pattern in unset memory. With `go_on`, it does not stop at
// a fault that it can survive.
Attempt looks_run_guarded(const Looks *looks, bool go_on);
