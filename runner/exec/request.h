// What a day program is asked to do.
#pragma once

#include <aoc/show.h>

#include "exec/sanitizer.h"
#include "harness/protocol.h"
#include "workspace/cases.h"

typedef struct {
    double timeout; // for each step, in seconds; 0 for none
    int64_t memory; // in bytes
} Limits;

typedef struct {
    const char *program;
    Task task;
    Parts parts;
    Str input;
    Params params;
    Str expected[2], claims[2]; // for `.check`, by part less one; see ASK_CLAIM
    Limits limits;
    bool sanitized;
    Sources sources;   // to find the user's line in a backtrace
    bool silent;       // drop what the day prints
    bool peaks;        // measure memory
    const char *label; // what a long run is called while it lasts, or NULL not to show it

    int64_t budget_ns;  // TASK_SAMPLE
    int64_t seed, size; // TASK_GENERATE

    // TASK_SHOW. What the frame points to lasts only for the call.
    void (*on_frame)(const ShowFrame *frame, void *context);
    void *context;
} Request;

// The request as environment variables, but for those that name descriptors.
Words request_variables(const Request *request);

// The stack that a day gets.
int64_t request_stack_bytes(void);

// Gives that stack to programs that start from now on, and returns the limit that was set before.
uint64_t request_set_stack(uint64_t bytes);
