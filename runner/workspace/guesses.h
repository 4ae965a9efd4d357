// The answers that the site has rejected for the user's own input, and its lock-out. They are kept
// in that input's section of input.ini, one answer to a line:
//
//     [input 0123456789abcdef]
//     too_low1 = 17
//     wrong2 =
//         ABC
//         ABD
//     wait_until = 1670821260
//
// The case must have been read, and changes go between case_begin_edit() and case_commit_edit().
#pragma once

#include "model/case.h"
#include "model/puzzle_id.h"

typedef enum { GUESS_OTHER_ACCOUNT, GUESS_TOO_HIGH, GUESS_TOO_LOW, GUESS_WRONG } GuessKind;

void guesses_add(Case *own, int part, GuessKind kind, Str answer);

// Why an answer is known to be wrong, or NULL. Always NULL for any other case than the user's own.
const char *guesses_objection(const Case *input_case, int part, Str answer);

// The seconds until the site judges another answer to this puzzle.
int64_t guesses_wait(const Case *own);
void guesses_set_wait(Case *own, int64_t seconds);

// The second star of an event's final day, which has no answer.
bool guesses_has_last_star(const Case *own);
void guesses_set_last_star(Case *own);
