// Which input a command works on.
#pragma once

#include "workspace/cases.h"

// For `run` and `test`, this name means every case of a puzzle that has no case of that name.
#define ALL_CASES "all"

// When zeroed, it chooses the user's own input.
typedef struct {
    const char *file; // a path, or "-" for standard input
    const char *name; // the name of a case
    bool offline;     // never fetch
} CaseChoice;

// Finds and reads the chosen case. The user's own input is fetched if it is missing; if there is no
// cookie at all and it was not asked for by name, the sample is chosen. After a failure `*chosen`
// still names the case.
bool choose_case(const Workspace *workspace, const Module *module, CaseChoice choice, Case *chosen,
                 Error *error);

// Whether `name`, which may be NULL, stands for every case of the module's puzzle.
bool choose_means_all(const Workspace *workspace, const Module *module, const char *name);

// Finds a case without reading it. The error lists those that the puzzle has.
bool choose_named_case(const Workspace *workspace, const Module *module, const char *name,
                       Case *chosen, Error *error);
