// Tells whether a program read its input, from the access times of the files that hold it. That
// covers read(), mmap() and /dev/stdin alike, in any language.
#pragma once

#include "base/words.h"

// `fd` is the program's standard input, and `paths` are the other copies of the input. Call the
// first before the program starts, and the second after it has ended.
void input_use_reset(int fd, Words paths);

// It is also true if there is no telling, as on a file system that keeps no access times.
bool input_use_was_read(int fd, Words paths);
