// Results on stdout, for people.
#pragma once

#include "model/result.h"
#include "report/table.h"
#include "workspace/workspace.h"

// The results as people are shown them. The last day of a year has no second puzzle, so its part 2
// is left out if it is unsolved or skipped.
Results results_shown(const Workspace *workspace, Results results);

// A row for each step, with its time.
void results_print_run(Results results);

// A row for each part, with the expected answer beside the actual one.
void results_print_test(Results results);

// The answers alone, each ended by a newline.
void results_print_answers(Results results);

// A closing line.
void results_print_summary(const char *summary, bool good);

// Pieces for other tables

// "2022/12 Hill climbing"
const char *results_puzzle_name(const Module *module);

// The name of the case, or of the file.
const char *results_case_name(const Case *input_case);

// Whether any result is of a variant other than the default, so that a table must name variants.
bool results_have_variants(Results results);

TableCell results_status_cell(Status status);

// The cell is empty if `ns` is 0.
TableCell results_time_cell(int64_t ns, Style style);
