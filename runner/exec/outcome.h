// What a day program reported, and how each of its steps ended.
#pragma once

#include <aoc/fail.h>

#include "exec/request.h"
#include "model/trace.h"
#include "model/warning.h"

typedef enum {
    STEP_UNREACHED,
    STEP_RUNNING,
    STEP_DONE,
    STEP_FAILED, // and it said why
    STEP_DIED,
    STEP_TIMED_OUT,
    STEP_OUT_OF_MEMORY,
    STEP_INTERRUPTED, // by Ctrl-C
    STEP_NO_KEYBOARD, // it wanted the terminal, and could not have it
} StepState;

// A REPORT_STACK
typedef struct {
    unsigned flags;
    int depth;
    int64_t amount; // its first number
    int64_t block_size;
    uint64_t block;
    uint32_t addresses[STACK_FRAMES];
} Stack;

typedef Vec(Stack) Stacks;

typedef struct {
    StepState state;
    int wait_status;    // STEP_DIED
    const Trace *trace; // once the program has ended, if it said where the step failed

    // STEP_DONE
    int64_t ns, peak_bytes;
    unsigned flags;
    Str answer, note, picture;

    // STEP_FAILED
    AocFailureKind failure;
    const char *message, *file, *param;
    int64_t line;

    // TASK_SAMPLE
    int64_t median_ns, min_ns, samples;
    int64_t coarse_ns; // the step of the clock, if that is too long for short times; else 0
} Step;

typedef struct {
    unsigned features; // DAY_*
    int sample_size;
    Step steps[STEP_COUNT];
    Warnings warnings[STEP_COUNT]; // with their files as the compiler named them
    Stacks last_stacks[STEP_COUNT];
    Stacks held[STEP_COUNT]; // of the sampled blocks that have not been freed
    Stacks profile;          // the ticks, and the blocks that were taken
    Params params_read;
    Str product; // see ASK_PRODUCT
    Str log;     // the end of what a sanitized program printed
    int wait_status;
    bool is_command;    // it has no harness, and so cannot be run under sanitizers
    bool ignored_input; // it has its own main(), which never read the input
    bool used_keyboard; // it was played, so another run would not be the same
    bool interrupted;   // Ctrl-C ended it
    int64_t lasted_ns;  // roughly, from the start of the program
} Outcome;

// Whether it was stopped at the limit of memory, or filled the arena.
bool outcome_ran_out(const Step *step);

typedef enum { TAKE_WHOLE, TAKE_INCOMPLETE, TAKE_GARBLED } Take;

// Removes the first report from `*rest`, if all of it is there. Its texts are views of `*rest`.
Take outcome_take_report(Str *rest, Report *report);

// Notes what a report says, with copies of its texts.
void outcome_note(Outcome *outcome, const Report *report);

// Passes a REPORT_FRAME on to the task's `on_frame`, unless its sizes do not agree.
void outcome_deliver_frame(const Report *report, const ShowTask *task);
