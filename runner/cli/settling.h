// What `aoc run` does about the unsure answers of programs with their own main().
#pragma once

#include "solve/run.h"

// Settles each from a known answer if `options` say that answers will be recorded, and otherwise by
// the user's pick if `may_ask` is set. The modules at `skipped` need another setting first.
// Answers that do not depend on the whole of a {text} become unsure, and stay so.
void settling_run(const Workspace *workspace, Run *run, const RunOptions *options, bool may_ask,
                  Words skipped);
