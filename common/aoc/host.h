// What a program that runs days (the harness, or a test) gives them. Days do not include this.
#pragma once

#include "show.h"

typedef struct {
    const char *name, *value;
    bool read;
} AocParam;

// Any callback may be NULL, and so may a Puzzle's host.
typedef struct AocHost {
    AocParam *params; // of two with one name, the later counts
    ptrdiff_t param_count;
    void (*on_param)(const char *name, const char *value); // the value used, given or not
    void (*on_progress)(int64_t done, int64_t total, const char *remark);
    void (*on_frame)(const ShowFrame *frame);
} AocHost;

// The line of `input`, from 1, that a rejection is about; or 0.
int64_t aoc_rejected_line(const AocFailure *failure, Str input) AOC_LINK(rejected_line);
