// The labels that say which part an answer is for.
#pragma once

#include "printout/tokens.h"

// In rising order of clarity. Only the clearest kind that an output has counts as a label in it, so
// "Puzzle 2, part 1" is a label of part 1.
typedef enum {
    LABELS_NONE,
    LABELS_BARE,  // "1:", "b)" or "[2]" at the start of a line
    LABELS_LOOSE, // "Puzzle 2", "p1", "Answer 2:", "first star", or "6b:" on day 6
    LABELS_PART,  // "Part 1", "part two" or "===PART1==="
} LabelKind;

// The kind of label that the output uses.
LabelKind labels_kind(Str output, int day);

// Sets `label` on the last token of each label of that kind, and `ignored` on all its tokens.
void labels_mark(Tokens tokens, LabelKind kind, int day);
