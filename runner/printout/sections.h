// A program's output, cut at its labels.
#pragma once

#include "model/puzzle_id.h"
#include "printout/choices.h"
#include "printout/values.h"

// A label's section is the rest of its line. If that holds no answer, as in a banner, the section
// goes on to the next label.
typedef struct {
    int part; // that the label names, or 0 for lines that belong to no label
    Values values;
    Stretches stretches; // its text, without the label and the noise
} Section;

typedef Vec(Section) Sections;

// The sections are views of `copy`, in which the pictures are overwritten.
Sections sections_split(char *copy, PuzzleId id);
