// Whoever looks on while a day runs. exec/ calls these, and so knows nothing of the terminal.
#pragma once

#include <aoc/str.h>
#include <sys/types.h>

#include "base/error.h"

typedef struct {
    const char *step; // "part 1", or NULL if the program has no steps
    int64_t elapsed_ns;
    int64_t done, total; // as the day last reported them, with its remark
    char remark[160];
    Str part1; // its answer, while part 2 runs
} StepProgress;

typedef struct Sink Sink;

struct Sink {
    // A run is a call of `begin`, any number of `print` and `progress`, and one of `end`.
    void (*begin)(Sink *sink, const char *label);
    void (*print)(Sink *sink, Str bytes);
    void (*progress)(Sink *sink, const StepProgress *progress);
    void (*end)(Sink *sink);

    // The rest may be NULL.

    // The day's process group has been stopped by a signal. Returns whether it has the terminal,
    // and can go on. `end` takes the terminal back.
    bool (*lend_terminal)(Sink *sink, pid_t group, int signal);

    // Comes after `end`, if Ctrl-C ended the run. Without it, Ctrl-C is not caught.
    void (*interrupted)(const char *who, const Error *where);
};
