// A file that is being written, and will be renamed once it is whole. A kill can leave one behind.
// So it lies in a small folder that tells git to ignore it, and the next aoc that writes beside
// that folder removes it.
#pragma once

#include <aoc/base.h>

typedef struct {
    const char *folder, *path;
    int lock; // on the folder
    int fd;   // of the file, open for writing
} Unfinished;

// Creates one inside `parent`, or returns false with errno set. Call unfinished_end() either way.
bool unfinished_begin(const char *parent, Unfinished *file);

// Closes the file, and removes whatever has not been renamed.
void unfinished_end(const Unfinished *file);
