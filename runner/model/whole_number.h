// Answers that are whole numbers but are not written as the site expects: 12.000000, +12, 1.2e1.
#pragma once

#include <aoc/str.h>

typedef struct {
    Str text;          // the plain digits; or the answer as it was, if it is anything else
    const char *fault; // if it is a number but not an exact whole one, why not; else NULL
} WholeNumber;

// The work is done on the digits, so nothing is ever rounded. Leading zeros alone are kept, since
// an answer such as 0123 may be a code.
WholeNumber whole_number_read(Str answer);
