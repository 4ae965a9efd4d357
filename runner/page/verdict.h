// What the site says to an answer.
#pragma once

#include <aoc/str.h>

typedef enum {
    VERDICT_UNKNOWN,
    VERDICT_RIGHT,
    VERDICT_FINISHED, // the last star of the year
    VERDICT_WRONG,
    VERDICT_TOO_SOON,    // not judged: a lock-out is running
    VERDICT_WRONG_LEVEL, // not judged: the part is solved already, or still locked
    VERDICT_LOGGED_OUT,
} VerdictKind;

typedef struct {
    VerdictKind kind;
    bool too_high, too_low;
    bool someone_elses; // it is right for another account's input
    int64_t wait_s;     // before the next answer will be judged
    Str text;           // the site's own words, on one line
} Verdict;

Verdict verdict_parse(Str bytes);
