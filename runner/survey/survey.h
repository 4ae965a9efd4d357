// Works out from a repository's files where its solutions lie and how they are run. Nothing is
// compiled or run.
#pragma once

#include "survey/tree.h"
#include "workspace/workspace.h"

typedef struct {
    ProgramSections sections;    // none if no program was found
    ProgramSections suggestions; // for other languages beside C, which the user may turn on
    int year;                    // of the latest programs, or 0 if nothing tells it
    bool year_is_assumed;        // the programs' paths have no year, and nothing else tells it

    Modules modules;      // what the sections describe
    PassedOvers problems; // programs that were not placed, or that may not get their input
} Survey;

// `year` is the one that the user chose, or 0. In a folder that `is_workspace` already, the days in
// days/ are left as they are, unless they have a program for each part.
Survey survey_repository(const Tree *tree, int year, bool is_workspace);

// Lets a source that no setting describes be run by its path: adds a section to the workspace, in
// memory only, so that discovery finds it. `year` serves if neither its path nor its repository
// tells one.
bool survey_adopt_file(Workspace *workspace, const char *path, int year, Error *error);
