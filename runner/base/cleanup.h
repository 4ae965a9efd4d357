// What must be undone however the runner ends: by exit(), Ctrl-C, a hang-up or a closed pipe.
#pragma once

#include <aoc/base.h>
#include <sys/types.h>

// The most process groups, and the most files, that can be registered at once.
enum { CLEANUP_SLOTS = 64 };

// Installs the signal handlers. Call it once, first.
void cleanup_start(void);

// A process group to send `signal` to and wait for. Ctrl-Z suspends it along with the runner.
void cleanup_add_group(pid_t leader, int signal);
void cleanup_drop_group(pid_t leader);

// A file to remove.
void cleanup_add_file(const char *path);
void cleanup_drop_file(const char *path);

// A function that restores the terminal, or NULL for none. Ctrl-Z calls it too. It must be safe in
// a signal handler.
void cleanup_set_terminal(void (*restore)(void));

// Signals wait between these two. They do not nest.
void cleanup_hold(void);
void cleanup_resume(void);
