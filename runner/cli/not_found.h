// The usage errors for a puzzle that is not there. Each suggests what the user may have meant.
#pragma once

#include "cli/args.h"
#include "workspace/catalogue.h"
#include "workspace/workspace.h"

// For an operand that is neither a puzzle nor the path of a day.
_Noreturn void not_found_puzzle(const Command *command, const char *operand);

// For a puzzle that has no solution here.
_Noreturn void not_found_module(const Workspace *workspace, const Catalogue *catalogue,
                                PuzzleId id);
