// Everything in which Linux and macOS differ for the runner. No other file asks which system it is
// on. The harness has a file of the same name for day programs.
#pragma once

#include <aoc/vec.h>
#include <signal.h>
#include <spawn.h>
#include <sys/stat.h>

#include "base/words.h"

typedef struct {
    const char *native_flag;    // has the compiler use everything that this processor can do
    const char *iconv_flag;     // links iconv, or NULL where it is part of the C library
    const char *package_prefix; // where packages go, if the compiler does not look there; or NULL
    const char *opener;         // the program that opens an address in the user's browser
    const char *utf8_locale;    // one that is always installed
} System;

extern const System SYSTEM;

// Only some systems declare this.
extern char **environ; // NOLINT(readability-redundant-declaration)

// When a file's content last changed, and when anything about it did.
struct timespec system_modified(const struct stat *info);
struct timespec system_changed(const struct stat *info);

// Opens a file that exists only in memory, or returns -1.
int system_memory_file(void);

enum { SYSTEM_MOST_AWAITED = 8 };

// Waits until one of some descriptors can be read, which may be a terminal. Negative ones are
// ignored. `wait` and `signals` are as for pselect(). Returns a bit for each one that can be read,
// starting from the lowest; or -1 with errno set.
int system_await_input(const int *fds, int count, const struct timespec *wait,
                       const sigset_t *signals);

// Writes the running program's path into a zeroed buffer, if the system tells it.
bool system_own_path(char *path, size_t size);

// Makes posix_spawn() start its program in a folder.
void system_spawn_in(posix_spawn_file_actions_t *actions, const char *folder);

// The processor's model, or NULL; and a text that differs between processors with other features.
const char *system_processor_name(void);
const char *system_processor_features(void);

typedef Vec(pid_t) Pids;

// The processes of a process group.
Pids system_group_members(pid_t leader);

// The memory that a process has in use, or 0 if it has gone. The second is slower, and does not
// count in full the pages that it shares with other processes, so it can be summed over them.
int64_t system_resident_bytes(pid_t pid);
int64_t system_proportional_bytes(pid_t pid);

// The time that all the processors together have spent on anyone's work, or 0 if it is not known.
int64_t system_busy_ns(void);

typedef struct {
    pid_t pid; // 0 if the system does not tell
    bool is_suspended;
} LockHolder;

// The process that has locked an open file with flock().
LockHolder system_lock_holder(int fd);

// The first opens a non-blocking descriptor, or returns -1 if the system cannot watch folders. The
// second adds a folder to it. It becomes readable when a file there changes, but may miss some
// changes.
int system_folder_reports(void);
void system_report_folder(int reports, const char *folder);
