// Which input a command works on.
#pragma once

#include "workspace/cases.h"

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

// Finds a case without reading it. The error lists those that the puzzle has.
bool choose_named_case(const Workspace *workspace, const Module *module, const char *name,
                       Case *chosen, Error *error);
