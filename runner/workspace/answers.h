// The answers in a case's .ini. That of the user's own input is in git while the input is not, so
// it can meet another account's input. Hence it names the input that its answers belong to, and
// keeps what it knows of each input in a section of that input's own:
//
//     part1 = 31
//     input_hash = 0123456789abcdef
//
//     [input 0123456789abcdef]
//     accepted1 = 31
#pragma once

#include "workspace/cases.h"

// Fills in `expected` from `ini`.
void answers_load(Case *subject);

// Whether the answers at the top belong to another input than the user's own, and so do not apply.
bool answers_are_foreign(const Case *subject);

// The section that holds what is known of the user's own input, which must have been read.
const char *answers_section(const Case *subject);

// Whether the site has accepted `answer` for another input than this one.
bool answers_accepted_elsewhere(const Case *subject, int part, Str answer);

// Changes go between these two: the first locks the case's folder and reads the .ini afresh, so
// that no other process's change is lost, and the second writes it and unlocks. The user's own case
// must have been read.
bool answers_begin(Case *subject, int *lock, Error *error);
bool answers_commit(Case *subject, int lock, Error *error);

// Sets the answer of part 1 or 2, or removes it for TRUST_NONE. Does nothing, and returns false, if
// an answer is there that is trusted more.
bool answers_set(Case *subject, int part, Expected answer);
