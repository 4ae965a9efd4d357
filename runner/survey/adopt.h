// Lets a source that no setting describes be run by its path.
#pragma once

#include "workspace/workspace.h"

// Adds a section to the workspace, in memory only, so that discovery finds the source at `path`.
// `year` serves if neither its path nor its repository tells one.
bool survey_adopt_file(Workspace *workspace, const char *path, int year, Error *error);
