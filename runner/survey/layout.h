// Finds the few path patterns that cover a repository's days.
#pragma once

#include "survey/tree.h"

// Patterns for the days among `files`, in their order of precedence. A file without main() counts
// as a day only if `main_elsewhere` says that it could borrow one.
Words layout_find(SourceList files, bool main_elsewhere);
