// Keeps a running day program to its limits, and shows how a long run is going.
#pragma once

#include <sys/types.h>

#include "exec/outcome.h"
#include "exec/request.h"

typedef struct {
    const Request *request;
    Outcome *outcome;
    pid_t leader;
    bool greeted; // the harness has started

    // These times are on a clock that stands still while Ctrl-Z has the program suspended.
    int64_t started_ns, checked_ns, shown_ns, group_checked_ns;

    // The current step
    int step;
    pid_t pid;
    int64_t began_ns;
    int64_t suspended_ns; // cleanup_suspended_ns() when it began
    char progress[160];
    bool told_of_part1;
} Monitor;

Monitor monitor_start(const Request *request, Outcome *outcome, pid_t leader);

// Call it with each report, after outcome_note().
void monitor_note(Monitor *monitor, const Report *report);

// Call it every few milliseconds, or more often.
void monitor_tick(Monitor *monitor);

// Whether the current step has yet to end.
bool monitor_is_busy(const Monitor *monitor);

// Ends the whole program, and blames the current step.
void monitor_fail(Monitor *monitor, const char *message);
