// Finding a puzzle's cases, and reading and changing their files.
#pragma once

#include "model/case.h"
#include "model/module.h"
#include "workspace/workspace.h"

// The folder of the user's cases of a puzzle.
const char *cases_folder(const Workspace *workspace, PuzzleId id);

// Where the puzzle's page is saved, beside its cases.
const char *cases_page_path(const Workspace *workspace, PuzzleId id);

// Where a fetched input is saved.
const char *cases_input_path(const Workspace *workspace, PuzzleId id);

// The user's case of that name, whether or not it exists. Until an input has been saved there, the
// path of the user's own case may be that of an old program's input, which is never written to.
Case case_of_user(const Workspace *workspace, PuzzleId id, const char *name);

// Every case of a module that has either of its files: examples, then others, then the user's own.
Cases cases_of(const Workspace *workspace, const Module *module);

// The one of those that has that name. It does not list the others, which may be thousands.
bool cases_find(const Workspace *workspace, const Module *module, const char *name, Case *found);

// Reads the .ini alone, or both files.
bool case_read_ini(Case *input_case, Error *error);
bool case_read(Case *input_case, Error *error);

// Changes to a case's .ini go between these two. The first locks the case's folder and reads the
// file again, so that no other process's change is lost; the second writes it and unlocks. The
// user's own case must have been read.
bool case_begin_edit(Case *input_case, int *lock, Error *error);
bool case_commit_edit(Case *input_case, int lock, Error *error);

// Records the answers and the parameters of one case in another, which has the same input.
bool case_copy_answers(Case from, Case to, Error *error);
