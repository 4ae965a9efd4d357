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

void reports_send(Report report) AOC_LINK(reports_send);

// Reports that a step begins. Later failures and warnings belong to it.
void reports_begin(int step) AOC_LINK(reports_begin);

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

// Times the day repeatedly and returns NULL. If it cannot be repeated in this process, runs nothing
// and returns the reason.
const char *sample_run(const AocDay *day, Puzzle *puzzle) AOC_LINK(sample_run);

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

// files.c

typedef struct Files Files;

// Notes which files are open already, and so are not the day's.
Files *files_before_prepare(void) AOC_LINK(files_before_prepare);

// Notes the positions in stdin and in the files that the day has opened since. Returns false if
// going back to them will not undo what a part does: in a pipe, or a file that it can also write.
bool files_save(Files *files) AOC_LINK(files_save);
void files_restore(const Files *files) AOC_LINK(files_restore);

// no_day.c

// The `.prepare` of the default AocDay, which is linked if a module has no AOC_DAY.
void no_day_prepare(Puzzle *puzzle) AOC_LINK(no_day_prepare);
