// What a day's program is asked to do.
#pragma once

#include <aoc/show.h>

#include "exec/sanitizer.h"
#include "harness/protocol.h"
#include "model/module.h"
#include "model/params.h"
#include "model/parts.h"
#include "model/sink.h"

typedef struct {
    double timeout;       // for each step, in seconds; 0 for none
    int64_t memory;       // in bytes, for the day and the processes that it starts
    double start_timeout; // for reaching the harness, in seconds; 0 for none
} Limits;

// Runs the parts once.
typedef struct {
    Parts parts;
    Str expected[2]; // for the day's `.check`, if it has one
    Str claims[2];   // answers for `.check` to judge in place of the day's own
    bool peaks;      // measure memory
} RunTask;

// Runs the parts over and over, for a benchmark or a profile.
typedef struct {
    Parts parts;
    int64_t budget_ns;
} SampleTask;

typedef struct {
    int64_t seed, size;
} GenerateTask;

typedef struct {
    // What the frame points to lasts only for the call.
    void (*on_frame)(const ShowFrame *frame, void *context);
    void *context;
} ShowTask;

typedef struct {
    TaskKind kind;
    union {
        RunTask run;
        SampleTask sample; // also for TASK_REPEAT
        GenerateTask generate;
        ShowTask show;
    };
} Task;

typedef struct {
    const char *program; // the executable, unless `described` has a command
    Program described;   // its arguments, and where it expects its input
    bool sanitized;      // it was built with the sanitizers
    Sources sources;     // to find the user's line in a backtrace
    Words wrapper;       // a tool and its arguments, to run it under; what that prints is kept
    Words variables;     // NAME=VALUE, in place of any others of those names
    Task task;
    Str input;
    Params params;
    Limits limits;
    unsigned profile;  // PROFILE_*
    bool silent;       // drop what the day prints
    Sink *sink;        // or NULL
    const char *label; // what the sink calls the run
} Request;

// The request as environment variables, except for those that name descriptors.
Words request_variables(const Request *request);

// The stack that a day gets.
int64_t request_stack_bytes(void);

// Sets the stack of programs that start from now on, as far as the system allows; if that is too
// little, the harness moves to a larger one. Returns the limit that was set before.
uint64_t request_set_stack(uint64_t bytes);
