// The table of benchmarks in the user's README. Not a byte outside its two marks is changed.
#pragma once

#include "model/result.h"

// Fails if the file cannot be read or lacks the marks.
bool readme_check(const char *path, Error *error);

// Writes the table. Unless `whole`, rows of other puzzles that are there already stay.
bool readme_update(const char *path, Results results, bool whole, Error *error);
