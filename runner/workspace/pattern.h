// The path patterns of aoc.ini, such as {year}/day{dd}/part{part}.c. A `*` stands for any text
// within one name.
#pragma once

#include "base/words.h"

// What the placeholders stand for. Zero means that a field is not known.
typedef struct {
    int year, day, part;
    const char *part_name; // as a path spells the part: "2", "b" or "two"
} PatternFields;

typedef struct {
    const char *path;
    PatternFields fields;
    const char *starred; // all that the stars stood for
} PatternMatch;

typedef Vec(PatternMatch) PatternMatches;

// What is wrong with a pattern, or NULL. `extra` names further placeholders, without braces.
const char *pattern_fault(const char *pattern, Words extra);

bool pattern_has_day(const char *pattern);
bool pattern_has_year(const char *pattern);

// Whether all of `text` fits the pattern and the fields that `*match` knows already. If it does,
// the other fields are filled in. A number never matches a part of a longer number.
bool pattern_match(const char *pattern, const char *text, PatternMatch *match);

// The pattern with each known field in place of its placeholder.
const char *pattern_fill(const char *pattern, PatternFields fields);

// The files and folders that fit, seen from `root`, in sorted order. The folders that were searched
// are added to `*searched` unless that is NULL.
PatternMatches pattern_find(const char *root, const char *pattern, PatternFields known,
                            Words *searched);

// The path without "." and doubled slashes, and with ".." only at its start. It may be "".
const char *pattern_normalise(const char *path);
