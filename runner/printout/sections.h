// A program's output, cut at its labels.
#pragma once

#include <aoc/strbuf.h>

#include "model/puzzle_id.h"
#include "printout/values.h"

// A label's section is the rest of its line. If that holds no answer, as in a banner, the section
// goes on to the next label.
typedef struct {
    int part; // that the label names, or 0 for lines that belong to no label
    Values values;
    StrBuf text; // without the label and the noise
} Section;

typedef Vec(Section) Sections;

// `plain` comes from output_plain().
Sections sections_split(Str plain, PuzzleId id);
