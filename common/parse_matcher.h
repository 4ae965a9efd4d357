// Private to the toolkit: matches a text against a pattern as it is written, one piece at a time.
// This defines what patterns mean and gives the messages. parse_pattern.c has the short cuts.
#pragma once

#include "parse_number.h"

typedef struct {
    const char *start, *at, *end; // the text, and how far it has been matched
    const char *pattern;          // what is left of it
    bool must;                    // whether a mismatch rejects the input
    const AocTargets *targets;
    bool after_field; // with only spaces since
} Matcher;

static inline bool at_field(const char *pattern) { return pattern[0] == '{' && pattern[1] != '{'; }

static inline bool at_doubled_brace(const char *pattern) {
    return (*pattern == '{' || *pattern == '}') && pattern[1] == *pattern;
}

// Matches the pattern up to its next field, or to the end of both it and the text.
bool match_literal(Matcher *matcher) AOC_LINK(match_literal);

// Matches the field that the pattern is at, and fills the variable with that index.
bool match_field(Matcher *matcher, ptrdiff_t index) AOC_LINK(match_field);

// Reads limits such as 1..9, and says whether they have that form. An open end is left as it is.
bool range_read(Str range, int64_t *least, int64_t *most) AOC_LINK(range_read);
