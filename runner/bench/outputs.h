// What `aoc bench` does with its results besides printing them.
#pragma once

#include "model/result.h"
#include "workspace/workspace.h"

// When zeroed, it only compares with the workspace's own baseline, if there is one.
typedef struct {
    const char *baseline; // or NULL for benchmarks.json
    const char *against;  // the git revision that takes the baseline's place, or NULL
    bool save;
    bool limits_regression;
    double max_regression; // in percent
    bool readme;
    bool timed_every_day; // so that the README's other rows are out of date
    const char *svg;      // or NULL
} BenchOutputs;

// Fails if a file that will be needed is unusable. Call it before any time goes on sampling.
bool bench_outputs_check(const Workspace *workspace, const BenchOutputs *outputs, Error *error);

// Fills in each result's comparison with the baseline. Fails if that breaks `max_regression`.
bool bench_outputs_compare(const Workspace *workspace, const BenchOutputs *outputs, Results results,
                           Error *error);

// Writes the baseline, the README's table and the chart, as far as they are asked for.
bool bench_outputs_write(const Workspace *workspace, const BenchOutputs *outputs, Results results,
                         Error *error);
