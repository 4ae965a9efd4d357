// Saved benchmarks. The file keeps one for each variant, input and machine.
#pragma once

#include "model/result.h"

typedef struct {
    const char *path;
    struct json_t *document;
} Baseline;

// A missing file reads as an empty one.
bool baseline_read(const char *path, Baseline *baseline, Error *error);
void baseline_close(Baseline *baseline);

typedef enum {
    BASELINE_FOUND,
    BASELINE_NONE,
    BASELINE_OTHER_MACHINE,
    BASELINE_OTHER_INPUT,
    BASELINE_OTHER_METHOD,
} BaselineMatch;

// Fills in the result's `against_saved`, if there is a benchmark that it can be compared with.
BaselineMatch baseline_compare(const Baseline *baseline, Result *result);

// Adds the results that were sampled and did not fail, each in place of any entry for the same
// variant, input and machine. `commit` may be NULL.
bool baseline_save(const char *path, Results results, const char *compiler, const char *commit,
                   Error *error);
