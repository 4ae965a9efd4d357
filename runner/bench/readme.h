// The table of benchmarks in the user's README. Not a byte outside its two marks is changed.
#pragma once

#include "model/result.h"
#include "workspace/workspace.h"

// Fails if the file cannot be read or lacks the marks. A workspace with [programs] needs no marks,
// since the table is then added at the end of its README.
bool readme_check(const Workspace *workspace, Error *error);

// Writes the table. Unless `whole`, the rows of other puzzles that are there already stay.
bool readme_update(const Workspace *workspace, Results results, bool whole, Error *error);
