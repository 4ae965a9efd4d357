// Keeps a running day program to its limits, and tells the sink how it is going.
#pragma once

#include <sys/types.h>

#include "exec/outcome.h"
#include "exec/request.h"

typedef struct {
    const Request *request;
    Outcome *outcome;
    pid_t leader;
    bool greeted; // the harness has started

    // Takes what the program sends, and waits a moment if there is nothing. A day that is being
    // stopped cannot say where it is while the pipe for its reports is full.
    void (*listen)(void *listener);
    void *listener;

    // These times are on a clock that stands still while Ctrl-Z has the program suspended.
    int64_t started_ns, checked_ns, group_checked_ns;

    // The current step
    int step;
    pid_t pid;
    int64_t began_ns;
    int64_t suspended_ns; // cleanup_suspended_ns() when it began
    StepProgress progress;
} Monitor;

Monitor monitor_start(const Request *request, Outcome *outcome, pid_t leader);

// Call it with each report, after outcome_note().
void monitor_note(Monitor *monitor, const Report *report);

// Call it every few milliseconds, or more often.
void monitor_tick(Monitor *monitor);

// Whether the current step has yet to end.
bool monitor_is_busy(const Monitor *monitor);

// Ends the current step, once the day has said where it is. Later steps still run.
void monitor_stop(Monitor *monitor, StepState reason);

// Ends the whole program, and blames the current step.
void monitor_fail(Monitor *monitor, const char *message);
