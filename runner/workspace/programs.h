// Discovery of the programs that the [programs] sections of aoc.ini describe.
#pragma once

#include "workspace/catalogue.h"
#include "workspace/workspace.h"

// Adds a module for each day that a section's path matches. `year` serves for a path with none.
void programs_discover(const Workspace *workspace, int year, Catalogue *catalogue);

// The file that a puzzle's program would open as its input if it were run by hand, or NULL. A file
// that several days would open is not returned, as there is no telling whose input it holds.
const char *programs_old_input(const Workspace *workspace, PuzzleId id);
