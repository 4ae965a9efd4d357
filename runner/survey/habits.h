// How a program gets its input, judged from its source.
#pragma once

#include "survey/tree.h"
#include "workspace/pattern.h"

typedef struct {
    const char *input; // the relative name that it opens, or NULL
    Words files;       // the other names of files that it may read
    Words args;        // with placeholders
    bool ignores_args; // so it can be given those of the other days
    bool reads_stdin;
    const char *absolute; // an absolute path that it opens, which cannot be redirected; or NULL
} Habits;

// `code` starts with the day's own file. `fields` fill in a name that is built with printf().
// `chooses_day` says that one main() serves all the days.
Habits habits_of(SourceList code, PatternFields fields, bool chooses_day);
