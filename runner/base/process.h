// Starts other programs. None of them gets the cookie in its environment, or outlives the runner.
#pragma once

#include <sys/types.h>

#include "base/error.h"
#include "base/words.h"

// For `in`, `out` or `err` below: this means /dev/null, and 0 means the runner's own stream.
enum { PROCESS_NOWHERE = -1 };

typedef struct {
    Words argv;         // the program is looked up in PATH
    Words variables;    // NAME=VALUE, added to the environment
    const char *folder; // to run in, or NULL for the current one
    int in, out, err;
    Vec(int) shared; // further descriptors that stay open in it
    bool foreground; // it uses the terminal; else it leads a process group of its own
    bool gently;     // end it by SIGTERM, so that it can tidy up
    pid_t pid;       // set by process_start()
} Process;

bool process_start(Process *process, Error *error);

// Waits for it to end, kills whatever it left running, and returns its wait status.
int process_wait(Process *process);

// Whether process_wait() would return at once.
bool process_ended(const Process *process);

// Waits until some child has ended, and returns its id. The caller still calls process_wait().
pid_t process_await_any(void);

// Calls a function in a fork, which is ended by SIGTERM. The only field of `*process` that is read
// is `foreground`.
bool process_fork(Process *process, int (*function)(const void *), const void *argument,
                  Error *error);

// Runs a program, and returns what it printed on stdout; or NULL if it failed.
const char *process_output(Words argv);

// Replaces the runner with the program, as execvp() does. Returns only if that fails.
bool process_replace(const Process *process, Error *error);

// A pipe whose ends no other program inherits.
bool process_pipe(int ends[2], Error *error);

// A wait status in words, such as "was killed by SIGSEGV (segmentation fault)" or "exited with
// status 3".
const char *process_describe(int wait_status);
