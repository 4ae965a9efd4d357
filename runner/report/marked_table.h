// A table that aoc keeps in the user's README, between the lines <!-- aoc NAME --> and
// <!-- /aoc NAME -->. Not a byte outside these two marks is changed.
#pragma once

#include "workspace/workspace.h"

// The README.md of the workspace, or else of the current folder.
const char *marked_table_readme(const Workspace *workspace);

// Fails if the file cannot be read or lacks the marks.
bool marked_table_check(const char *path, const char *name, Error *error);

// Whether the file has neither mark, and is missing or is text that they can be appended to.
bool marked_table_can_add(const char *path, const char *name);

// Appends the marks if that is so, and otherwise does nothing.
bool marked_table_add(const char *path, const char *name, Error *error);

// Makes the table's new lines from its old text.
typedef Words MarkedTableMaker(Str old_table, const void *context);

// Rewrites the table. A lock keeps another aoc from writing between the reading and the writing.
bool marked_table_update(const char *path, const char *name, MarkedTableMaker *make,
                         const void *context, Error *error);
