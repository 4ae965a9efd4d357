// Reads the answers from what a program printed. Labels decide, and then order; docs/existing.md
// has the rules as users see them.
#pragma once

#include "model/parts.h"
#include "model/puzzle_id.h"

typedef struct {
    Str text;     // NUL-terminated; the `data` is NULL if nothing was found
    Str picture;  // the rows that the text was read from, or empty
    bool certain; // otherwise the text is only the likeliest of several values

    // The lines that could hold this part's answer, without times and other noise. If they are
    // `shared` with part 1, the answer of part 2 comes after that of part 1.
    Str context;
    bool shared;
    bool contested; // even if it is certain, words around it leave room for another reading
} PrintedAnswer;

// Fills in the answers of the parts that the program computes. A part's pattern, unless it is NULL,
// is a valid extended regular expression that takes the place of the rules.
void output_read_answers(Str printed, PuzzleId id, Parts parts, const char *const patterns[2],
                         PrintedAnswer answers[2]);
