// Reads the answers from what a program printed. Labels decide, and then order; docs/existing.md
// has the rules as users see them.
#pragma once

#include "model/result.h"

// A NUL-terminated copy of what was printed, as a terminal would leave it on the screen: without
// escape sequences, and without the text that a carriage return overwrites.
Str printout_plain(Str printed);

typedef struct {
    Str plain; // from printout_plain()
    PuzzleId id;
    Parts parts;             // those that the program computes
    const char *patterns[2]; // see "printout/patterns.h"; a part's is NULL if the rules apply
    Str known[2];            // the right answers, which decide among the values in doubt
} Printout;

typedef struct {
    Str text;    // NUL-terminated; the `data` is NULL if nothing was found
    Str picture; // the rows that the text was read from, or empty
    Reading reading;
    Str place; // see PartResult
} PrintedAnswer;

// Fills in the answers of the parts that the program computes. Returns what the user should know
// about the output as a whole, or NULL.
const char *printout_read(const Printout *printout, PrintedAnswer answers[2]);
