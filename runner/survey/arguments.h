// The arguments that a program expects, judged from what its source does with argv.
#pragma once

#include "survey/tree.h"

// Words such as {input} and p{part}. `needs_name` says that the program has no other way to get its
// input, and `chooses_day` that one main() serves all days. `*ignored` is set if it uses none.
Words arguments_guess(SourceList code, bool needs_name, bool chooses_day, bool *ignored);
