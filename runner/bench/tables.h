// Benchmarks for people: tables on stdout, and a chart.
#pragma once

#include "model/result.h"

// A row for each step, with the variants next to each other.
void bench_print_steps(Results results);

// A row for each result, with a bar, and a total if they are of different puzzles.
void bench_print_overview(Results results);

// For inputs of growing size: how the time grows with the input's length.
void bench_print_growth(Results results);

// An SVG with a bar for the total of each result that was sampled, on a logarithmic scale.
Str bench_chart(Results results);

// "2022/12 Hill climbing", with the variant and the case in brackets unless they are the default
// and the user's own input. So a time on a sample always says that it is.
const char *bench_label(const Result *result);

// "Total", or "Total of 3 of 5 days" if some failed.
const char *bench_total_label(int64_t timed, int64_t failed);

// Says once if any result was disturbed, and how whole programs were timed if there are any.
void bench_say_method(Results results);
