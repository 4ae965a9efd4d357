// A table that aoc keeps in the user's README, between the lines <!-- aoc NAME --> and
// <!-- /aoc NAME -->. Not a byte outside these two marks is changed.
#pragma once

#include "workspace/workspace.h"

// The README.md of the workspace, or else of the current folder.
const char *marked_table_readme(const Workspace *workspace);

typedef struct {
    const char *path, *name;
    bool may_add; // if the file is missing or never mentions the marks, they are added at its end
} MarkedTable;

// Fails if the file cannot be read or written, or lacks the marks.
bool marked_table_check(MarkedTable table, Error *error);

// Makes the table's new lines from its old text.
typedef Words MarkedTableMaker(Str old_table, const void *context);

// Rewrites the table. A lock keeps another aoc from writing between the reading and the writing.
bool marked_table_update(MarkedTable table, MarkedTableMaker *make, const void *context,
                         Error *error);
