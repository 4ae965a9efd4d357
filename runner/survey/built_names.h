// The names of files that a program puts together from pieces.
#pragma once

#include "survey/tree.h"
#include "workspace/pattern.h"

// Rewrites a line of code so that each such name is one string literal, which may be a format for
// printf(). `day` is the day's own file.
const char *built_names_join(const char *line, const Source *day);

// The name that the text of a literal stands for: "%d/day%02d.txt" becomes "2022/day06.txt".
// `after` is the rest of its line. Returns NULL if a piece cannot be worked out.
const char *built_names_fill(const char *literal, const char *after, const Source *day,
                             PatternFields fields);
