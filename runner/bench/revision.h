// The days as they were in a git revision, for `aoc bench --against`. Its files are copied to a
// temporary folder, and nothing in the user's repository changes.
#pragma once

#include "compile/compile.h"
#include "exec/scratch.h"
#include "workspace/modules.h"

typedef struct {
    const char *name; // as the user gave it
    const char *commit;
    Scratch scratch;
    Workspace workspace; // with the revision's aoc.ini, or today's if it had none
    Catalogue catalogue;
} Revision;

// `year` is the one that a bare day number means. The folder is removed when aoc ends.
bool revision_open(const Workspace *workspace, const char *name, int year, Revision *revision,
                   Error *error);

// That variant of that puzzle, whatever its file was called; or NULL.
const Module *revision_find(const Revision *revision, const Module *today);

// Builds what revision_find() gives, as the variant VARIANT@REVISION. False if there is none.
bool revision_build(const Revision *revision, const Module *today, BuildKind kind, Build *build);
