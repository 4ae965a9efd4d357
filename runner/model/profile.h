// Where a day spends its time, and takes its memory.
#pragma once

#include "model/trace.h"

// One look at the day's stack. It stands for some time, or else for some memory.
typedef struct {
    int64_t ns, bytes;
    Calls calls;        // empty if no line of the user's was seen
    bool goes_on;       // as in a Trace
    const char *callee; // the function of the toolkit or a library that was at work, or NULL
    bool in_toolkit;    // which of those two it is
} ProfileSample;

typedef struct {
    Vec(ProfileSample) samples; // the memory is that of one run
    int64_t ticks, ns;          // the number and the sum of those that stand for time
    const char *obstacle;       // as in a Trace
} Profile;
