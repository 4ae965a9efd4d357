// The temporary folder in which a program finds its input under the name that it opens.
#pragma once

#include <sys/types.h>

#include "base/error.h"
#include "model/module.h"

// Not open when zeroed.
typedef struct {
    const char *folder; // to run the program in, or NULL for the current one
    Words argv;         // the program's command and arguments, with the input's name filled in
    Words inputs;       // the paths of the copies of the input

    pid_t janitor; // a process that removes the folder once `lifeline` is closed
    int lifeline;
} Scratch;

// Makes a folder if the program needs one. A name that starts with "../" stays inside it, since the
// program then runs in a folder further down. It is removed however the runner ends, even by
// SIGKILL. Call scratch_close() after a failure too.
bool scratch_open(const Program *program, Str input, Scratch *scratch, Error *error);

void scratch_close(Scratch *scratch);

// Keeps the folder until the program that is about to replace the runner has ended.
void scratch_hand_over(const Scratch *scratch);

// These tell whether a program read its input, from the access times of the copies and of `fd`, its
// standard input. That covers read(), mmap() and /dev/stdin alike, in any language. Call the first
// before the program starts, and the second after it has ended. It is also true if there is no
// telling, as on a file system that keeps no access times.
void scratch_mark_unread(const Scratch *scratch, int fd);
bool scratch_was_read(const Scratch *scratch, int fd);
