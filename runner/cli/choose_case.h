// Which input a command works on.
#pragma once

#include "cli/select.h"
#include "workspace/cases.h"

// That of --input or --case; else the user's own, fetched if need be; else, with no cookie at all,
// the sample. It is read. On failure `*chosen` still names it.
bool choose_case(const Context *context, const Module *module, Case *chosen, Error *error);

// Stops, saying what may have been meant, if no case has that name.
void choose_case_require(PuzzleId id, Cases cases, const char *name);
