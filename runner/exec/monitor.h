// Keeps a running day program to its limits, and shows how a long run is going.
#pragma once

#include <sys/types.h>

#include "exec/outcome.h"
#include "exec/request.h"

typedef struct {
    const Request *request;
    Outcome *outcome;
    pid_t leader;

    // The current step
    int step;
    pid_t pid;
    int64_t began_ns, checked_ns, shown_ns;
    char progress[160];
    bool told_of_part1;
} Monitor;

Monitor monitor_start(const Request *request, Outcome *outcome, pid_t leader);
void monitor_note(Monitor *monitor, const Report *report);

// Call it every few milliseconds, or more often.
void monitor_tick(Monitor *monitor);

// Whether the current step has yet to end.
bool monitor_is_busy(const Monitor *monitor);

// Ends the whole program, and blames the current step.
void monitor_fail(Monitor *monitor, const char *message);
