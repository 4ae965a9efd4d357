// Marks the tokens of a line: the labels that say which part an answer is for (labels.c), and the
// numbers that are not answers (noise.c).
#pragma once

#include "model/puzzle_id.h"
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

// Marks a debugging line, and the rest of a line after a heading such as "Time (ms):", as ignored.
// Labels in them do not count, so this comes before labels_mark().
void noise_mark_lines(Tokens tokens);

// Marks times, the puzzle's own day and year, and values that the program says it expected.
void noise_mark_values(Tokens tokens, PuzzleId id);
