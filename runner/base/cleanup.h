// What must be undone however the runner ends: by exit(), Ctrl-C, a hang-up or a closed pipe.
// Ctrl-Z suspends the same processes and restores the terminal, and `fg` reverses that.
#pragma once

#include <aoc/base.h>
#include <sys/types.h>

// The most process groups, and the most files, that can be registered at once.
enum { CLEANUP_SLOTS = 64 };

// Installs the signal handlers. Call it once, before anything else.
void cleanup_start(void);

// A process group to send `signal` to and wait for. Ctrl-Z suspends it along with the runner.
void cleanup_add_group(pid_t leader, int signal);
void cleanup_drop_group(pid_t leader);

// The same for a fork of the runner, which ends or suspends its own groups when it is told to. The
// fork calls cleanup_forget_all() first, since what was registered before is still the parent's.
void cleanup_add_fork(pid_t leader);
void cleanup_forget_all(void);

// A file to remove.
void cleanup_add_file(const char *path);
void cleanup_drop_file(const char *path);

// A change to the terminal. `undo` is called at the end and on Ctrl-Z, and `redo`, unless it is
// NULL, when the runner continues. Both must be safe in a signal handler. Up to four changes can be
// registered, and adding one twice is harmless.
void cleanup_add_terminal(void (*undo)(void), void (*redo)(void));
void cleanup_drop_terminal(void (*undo)(void));

// How long Ctrl-Z has kept the registered groups suspended so far.
int64_t cleanup_suspended_ns(void);

// clock_ns() without that time.
int64_t cleanup_running_ns(void);

// Signals that end the runner are held back between these two calls, which do not nest.
void cleanup_hold(void);
void cleanup_resume(void);
