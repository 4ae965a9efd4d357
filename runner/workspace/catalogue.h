// What discovery found in a workspace, and its two halves: days_folder.c and programs.c.
#pragma once

#include "model/module.h"
#include "workspace/workspace.h"

typedef struct {
    const char *path, *reason;
} PassedOver;

typedef Vec(PassedOver) PassedOvers;

typedef struct {
    Modules modules; // by puzzle, the default variant first
    PassedOvers passed_over;
    Words folders; // in which a new day's file or folder could appear, whether or not they exist
    int year;      // the one that a bare day number means
} Catalogue;

// Notes a file that looks like a day but is not run, and why.
static inline void catalogue_pass_over(Catalogue *catalogue, const char *path, const char *reason) {
    vec_push(&catalogue->passed_over, (PassedOver){path, reason});
}

// Adds a module for each day in a days/ folder, except for the files of programs that the catalogue
// has already. A day outside a year's folder gets year 0. The years' folders are skipped unless
// `with_years` is set.
void days_folder_discover(const char *folder, bool bundled, bool with_years, Catalogue *catalogue);

// Adds a module for each day that a section's path matches. `year` serves for a path with none.
void programs_discover(const Workspace *workspace, int year, Catalogue *catalogue);

// The file that a puzzle's program would open as its input if it were run by hand, or NULL. A file
// that several days would open is not returned, as there is no telling whose input it holds.
const char *programs_old_input(const Workspace *workspace, PuzzleId id);
