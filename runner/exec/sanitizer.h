// Reads what AddressSanitizer and UndefinedBehaviorSanitizer print.
#pragma once

#include <aoc/str.h>

#include "base/error.h"
#include "base/words.h"

// Where a program's sources are.
typedef struct {
    const char *root;      // the folder that the day was compiled in
    const char *resources; // aoc's own, which may be the same
    Words files;           // those that were compiled
} Sources;

bool sanitizer_has_report(Str log);

// Removes the first report from `*log`, if there is one. Its cause gets the innermost line that is
// the user's own.
bool sanitizer_take_report(Str *log, Sources sources, Error *cause);
