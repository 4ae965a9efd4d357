// Reads what AddressSanitizer and UndefinedBehaviorSanitizer print.
#pragma once

#include <aoc/str.h>

#include "base/error.h"

// Where a program's sources are.
typedef struct {
    const char *root;      // the folder that the day was compiled in
    const char *resources; // aoc's own, which may be the same
} Sources;

// Removes the first report from `*log`, if there is one. Its cause gets the innermost line that is
// the user's own.
bool sanitizer_take_report(Str *log, Sources sources, Error *cause);
