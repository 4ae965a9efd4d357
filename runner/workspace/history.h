// What came of earlier submissions for the user's own input: the rejected answers, the lock-out and
// the last star. They are kept in that input's section of input.ini, one answer to a line:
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

typedef enum {
    REJECTED_OTHER_ACCOUNT,
    REJECTED_TOO_HIGH,
    REJECTED_TOO_LOW,
    REJECTED_WRONG
} Rejection;

void history_add_rejected(Case *own, int part, Rejection kind, Str answer);

// Why an answer is known to be wrong, or NULL. Always NULL for any other case than the user's own.
const char *history_why_wrong(const Case *input_case, int part, Str answer);

// The seconds until the site judges another answer to this puzzle.
int64_t history_lock_out_s(const Case *own);
void history_set_lock_out(Case *own, int64_t seconds);

// The second star of an event's final day, which has no answer.
bool history_has_last_star(const Case *own);
void history_set_last_star(Case *own);
