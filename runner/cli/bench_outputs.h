// What `aoc bench` does with its results besides printing them.
#pragma once

#include "cli/select.h"
#include "workspace/result.h"

// Stops if a file that will be needed is unusable, before any time goes on sampling.
void bench_outputs_check(const Context *context);

// Compares the results with the saved ones. False if --max-regression says so.
bool bench_outputs_compare(const Context *context, Results results, Error *error);

// Carries out --save, --readme and --svg.
bool bench_outputs_write(const Context *context, Results results, Error *error);
