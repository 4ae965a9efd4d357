// The answers in a case's .ini. The file input.ini is in git while input.txt is not, so a clone may
// pair it with another account's input. It therefore names the input that its answers belong to,
// and keeps what it knows about each input in a section for that input:
//
//     part1 = 31
//     input_hash = 0123456789abcdef
//
//     [input 0123456789abcdef]
//     accepted1 = 31
#pragma once

#include "model/case.h"

// Fills in `expected` from `ini`.
void answers_load(Case *input_case);

// Whether the answers at the top belong to another input than the user's own, and so do not apply.
bool answers_are_foreign(const Case *input_case);

// Whether the site has accepted `answer` for another input than this one.
bool answers_accepted_elsewhere(const Case *input_case, int part, Str answer);

// Makes the answers at the top of the .ini those of the input that was read. Any that belong to
// another input move to that input's section.
void answers_bind(Case *input_case);

// Removes a guessed answer, but leaves its line under [guessed] so that it is not guessed again.
void answers_drop_guess(Case *example, int part);

// Sets the answer of part 1 or 2, or removes it for TRUST_NONE. Does nothing, and returns false, if
// an answer is there that is trusted more.
bool answers_set(Case *input_case, int part, Expected answer);
