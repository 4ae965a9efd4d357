// Puts the answers that a program with its own main() printed into its result.
#pragma once

#include "model/result.h"

// Replaces each part's whole output by the answer that it holds, if it holds one. `computed` are
// the parts that the program prints, whether or not the result asks for them.
void printed_answers_read(Result *result, Parts computed);

// Gives a warning to each part whose answer is still in doubt after judging. The warning quotes the
// end of the output if the user has not seen it.
void printed_answers_warn(Result *result, bool output_was_shown);
