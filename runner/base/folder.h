#pragma once

#include "base/error.h"
#include "base/words.h"

bool folder_exists(const char *path);

// Makes a folder and any that are missing above it.
bool folder_make(const char *path, Error *error);

// The sorted paths in a folder whose names end in `suffix` and do not start with a dot. The list is
// empty if the folder cannot be read.
Words folder_list(const char *path, const char *suffix);

// The same for the files of a folder and of those below it, however deep.
Words folder_walk(const char *path, const char *suffix);
