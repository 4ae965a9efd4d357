// The harness is main() of every day program. It shares that program with the user's code, so its
// functions link under private names, as the toolkit's do. A day may also define its own `read`,
// `open`, `close` or `fork`, which would replace the C library's. So the harness avoids the
// functions whose names are common words.
#pragma once

#include <aoc/host.h>

#include "protocol.h"

// request.c

// The number in one of the request's variables, or the fallback if that is not set.
int64_t request_number(const char *name, int64_t fallback) AOC_LINK(request_number);

// Whether part 1 or 2 is asked for.
bool request_has_part(int part) AOC_LINK(request_has_part);

// Reads the descriptor in the variable NAME_PART. If that is not set, the `data` is NULL.
Str request_text(const char *name, int part) AOC_LINK(request_text);

// The puzzle with its parameters, and with its input unless the task is to generate one.
Puzzle *request_puzzle(TaskKind task) AOC_LINK(request_puzzle);

// reports.c

void reports_open(void) AOC_LINK(reports_open);
// Leaves the pipe open for this program's next execv().
void reports_hand_on(void) AOC_LINK(reports_hand_on);

// A signal handler of trace.c may call this too.
void reports_send(Report report) AOC_LINK(reports_send);

// Reports that a step begins. Later failures and warnings belong to it.
void reports_begin(int step) AOC_LINK(reports_begin);
int reports_step(void) AOC_LINK(reports_step);

// From now on, reports the puzzle's parameters, progress and frames, and gives the line of its
// input in a rejection.
void reports_watch(Puzzle *puzzle) AOC_LINK(reports_watch);

// Makes the report of a step that took `ns`.
Report reports_done(int step, int64_t ns) AOC_LINK(reports_done);

// The same for a part, with its answer.
Report reports_answer(int step, int64_t ns, Answer answer) AOC_LINK(reports_answer);

// steps.c

void steps_run(const AocDay *day, Puzzle *puzzle, char **argv) AOC_LINK(steps_run);
void steps_generate(const AocDay *day, Puzzle *puzzle) AOC_LINK(steps_generate);
void steps_show(const AocDay *day, Puzzle *puzzle) AOC_LINK(steps_show);

static inline int steps_sample_size(const AocDay *day) {
    return day->sample_size > 0 ? day->sample_size : 100;
}

// sample.c

// Repeats the day, for TASK_SAMPLE or TASK_REPEAT, and returns NULL. If it cannot be repeated in
// this process, runs nothing and returns the reason.
const char *sample_run(const AocDay *day, Puzzle *puzzle, TaskKind task) AOC_LINK(sample_run);

// statics.c

typedef struct Statics Statics;

// A copy of the program's static and thread-local variables; or NULL, with the reason.
const Statics *statics_save(const char **obstacle) AOC_LINK(statics_save);
void statics_restore(const Statics *statics) AOC_LINK(statics_restore);

// stack.c

// Returns at once if this thread has the stack that the request names. Otherwise it calls a main()
// on a new thread that does, and exits with the result.
void stack_move_if_small(int (*function)(int, char **, char **), int argc, char **argv,
                         char **environment) AOC_LINK(stack_move_if_small);

// Whether that has happened, so that the process has one more thread.
bool stack_has_moved(void) AOC_LINK(stack_has_moved);

// trace.c

// From now on a crash or STOP_SIGNAL sends the day's stack, and a profile takes its samples.
void trace_start(void) AOC_LINK(trace_start);

// A fork needs the first again, and a thread that takes over from the first needs the second.
void trace_start_ticks(void) AOC_LINK(trace_start_ticks);
void trace_move_to_thread(void) AOC_LINK(trace_move_to_thread);

// Says whether the time from now on is the day's, and not the harness's.
void trace_count(bool counting) AOC_LINK(trace_count);

// These send the caller's stack: in a REPORT_STACK, or as the place where the day failed.
void trace_send(Report report) AOC_LINK(trace_send);
void trace_failure(void) AOC_LINK(trace_failure);

// blocks.c

void blocks_start(void) AOC_LINK(blocks_start);

// Whoever hands out a block takes its size from this countdown, and calls blocks_sample() if that
// leaves less than 0. `source` is STACK_ARENA or 0.
extern _Thread_local int64_t blocks_countdown AOC_LINK(blocks_countdown);
void blocks_sample(const void *block, size_t bytes, unsigned source) AOC_LINK(blocks_sample);

// While the heap is distrusted, this thread's malloc leaves it alone.
extern _Thread_local bool blocks_heap_is_distrusted AOC_LINK(blocks_heap_is_distrusted);
void blocks_distrust_heap(bool distrusted) AOC_LINK(blocks_distrust_heap);

// The sampled blocks of the heap: a hash table that every free() looks into, or NULL for none yet.
enum { WATCHED_BITS = 10, WATCHED_ROWS = 1 << WATCHED_BITS };
typedef struct {
    const void *_Atomic blocks[4];
} Watched;

extern Watched *_Atomic blocks_watched AOC_LINK(blocks_watched);
void blocks_watch(const void *block) AOC_LINK(blocks_watch);

// The slot that holds `wanted` in the row of `block`, or NULL.
static inline const void *_Atomic *blocks_find(const void *block, const void *wanted) {
    Watched *row = &blocks_watched[(uintptr_t)block * 0x9E3779B97F4A7C15U >> (64 - WATCHED_BITS)];
    for (int i = 0; i < AOC_COUNT(row->blocks); i++)
        if (row->blocks[i] == wanted) return &row->blocks[i];
    return NULL;
}

// checks.c

// Ends the day with its stack, if the runner wants to know which calls lead to that narrowing.
void checks_stop_if_asked(AocCaller narrowing) AOC_LINK(checks_stop_if_asked);

// no_day.c

// The `.prepare` of the default AocDay, which is linked if a module has no AOC_DAY.
void no_day_prepare(Puzzle *puzzle) AOC_LINK(no_day_prepare);
