// Puts the answers that a program with its own main() printed into its result.
#pragma once

#include "model/result.h"

// Gives each part that ended well its answer. `known` are the right answers, as far as there are
// any.
void printed_answers_read(Result *result, Str printed, const Str known[2]);

// Warns of each answer that is in doubt, and says how to settle it. The warning quotes the end of
// the output if the user has not seen it. A second call replaces the warnings of the first.
void printed_answers_warn(Result *result, bool output_was_shown);

// The value of `answer1` or `answer2` that would make the part's answer certain, or NULL.
const char *printed_answers_pattern(const PartResult *part, const Case *input_case);
