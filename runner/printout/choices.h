// The whole values in a program's output. Where the ranking is unsure, a known answer or the user
// chooses among these.
#pragma once

#include "printout/tokens.h"

typedef struct {
    Str text;
    Str place; // where it stands in the output; empty for block letters
    bool bracketed;
} Choice;

typedef Vec(Choice) Choices;

// Pieces of lines, as views of the output.
typedef Vec(Str) Stretches;

// The values in those pieces that are `answer` from their first character to their last.
Choices choices_equal_to(Stretches stretches, Str answer);

// Whether the output has the lines of `answer`, and no further row of the same kind beside them.
bool choices_have_rows(Str plain, Str answer);

// The values that are worth showing to the user, in their order. Of many lines that start alike,
// only the last few count.
Choices choices_to_offer(Str plain);
