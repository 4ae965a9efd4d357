// Where a repository keeps the inputs that its programs get on stdin or as an argument.
#pragma once

#include "survey/tree.h"

// The pattern that fits the most files that look like inputs, or NULL. It is relative to the day's
// folder if the inputs lie there, and otherwise to the root. `paths` are the programs' patterns.
const char *old_inputs_find(const Tree *tree, Words paths);
