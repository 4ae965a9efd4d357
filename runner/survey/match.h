// Regular expressions, for the rules of thumb by which a repository is read.
#pragma once

#include <aoc/str.h>

enum { MATCH_GROUPS = 6 };

// Whether an extended regular expression, which must be a string literal, matches somewhere in a
// text, in upper or lower case. If it does and `groups` is not NULL, that gets views of the whole
// match and of each group.
bool match_text(const char *text, const char *regex, Str groups[MATCH_GROUPS]);

// The same, and `*rest` then points behind the match.
bool match_next(const char **rest, const char *regex, Str groups[MATCH_GROUPS]);
