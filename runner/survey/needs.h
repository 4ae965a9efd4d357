// What a day's source needs in order to be built, found by following its #include lines.
#pragma once

#include "survey/tree.h"

typedef struct {
    SourceList code;     // the day's file, the one with its main(), and all that those include
    SourceList library;  // sources that may have to be linked with it
    Words include;       // folders that its headers are found in
    Words libs;          // flags for the well-known libraries that it includes
    bool calls_all_days; // its main() is shared, and refers to the other days too
} Needs;

// `days` are the paths of all the days' files, none of which serves as another's library.
Needs needs_of(const Tree *tree, const Source *day, Words days);
