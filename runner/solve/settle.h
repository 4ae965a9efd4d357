// Makes an unsure answer certain from then on, by storing a pattern for it in aoc.ini. The part is
// judged again, and its note says what was done.
#pragma once

#include "compile/compile.h"
#include "model/result.h"
#include "printout/choices.h"
#include "solve/options.h"

// Settles a part with the value that the user chose.
void settle_by_choice(const Workspace *workspace, Result *result, PartResult *part, Choice choice);

// Settles a part if its answer is known, for this case or for another one, which is then run.
void settle_by_known_answer(const Workspace *workspace, const Build *build, SolveOptions options,
                            Result *result, PartResult *part);
