// Discovery: which files solve which puzzle. They lie in days/, or where aoc.ini says.
#pragma once

#include "workspace/catalogue.h"

// Every module that can be seen from a workspace. `year` is the user's choice, or 0.
Catalogue modules_discover(const Workspace *workspace, int year);

// The variants of one puzzle, which may be none.
Modules modules_of(const Catalogue *catalogue, PuzzleId id);

// The module whose source was saved last, of `year` unless that is 0; or NULL.
const Module *modules_last_edited(const Catalogue *catalogue, int year);
