// The numbers in a program's output that are not answers.
#pragma once

#include "model/puzzle_id.h"
#include "printout/tokens.h"

// Marks a debugging line, and the rest of a line after a heading such as "Time (ms):", as ignored.
// Labels in them do not count, so this comes before labels_mark().
void noise_mark_lines(Tokens tokens);

// Marks times, the puzzle's own day and year, and values that the program says it expected.
void noise_mark_values(Tokens tokens, PuzzleId id);
