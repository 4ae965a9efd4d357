// What came of running one module on one case.
#pragma once

#include "workspace/cases.h"

typedef enum {
    STATUS_OK, // there is nothing to compare with
    STATUS_CORRECT,
    STATUS_APPROXIMATE,
    STATUS_UNSOLVED,
    STATUS_SKIPPED,
    STATUS_WRONG, // this and the rest are failures
    STATUS_ERROR,
    STATUS_COMPILE_ERROR,
    STATUS_CRASH,
    STATUS_TIMEOUT,
} Status;

// The time of a step. Not measured when zeroed.
typedef struct {
    int64_t ns; // of the one run, or a benchmark's median
    int64_t peak_bytes;

    // For a benchmark only
    int64_t samples, min_ns;
    int64_t low_ns, high_ns; // the median's 95% confidence interval, or 0 for too few samples
    Vec(double) rounds;      // the median of each process that took samples
} Timing;

typedef struct {
    int part;
    Status status;
    Str answer;        // without one the `data` is NULL
    Str picture;       // the rows that the answer was read from, or empty
    bool is_output;    // the "answer" is all that a program with its own main() printed
    Expected expected; // a copy of the case's
    const char *note;  // or NULL
    Error error;
    const char *detail; // more about the error, of any length; or NULL
    Timing time;
} PartResult;

// How a benchmark's total compares with another. There is no comparison when zeroed.
typedef struct {
    double ratio; // above 1 is slower
    bool significant;
} Comparison;

typedef struct {
    Module module;
    Case subject;
    PartResult parts[2]; // those that were asked for
    int part_count;
    Params params_read;
    Timing prepare, total;

    // For a benchmark only
    const char *method;
    Comparison against_first, against_saved; // the first variant's, and the saved benchmark's
} Result;

typedef Vec(Result) Results;

#define result_each_part(part, result) \
    for (__auto_type part = (result)->parts; part < (result)->parts + (result)->part_count; part++)

// As in the JSON.
const char *status_name(Status status);

static inline bool status_failed(Status status) { return status >= STATUS_WRONG; }

// Whether the part gave an exact answer, be it right or wrong, that could be stored or sent.
bool part_has_answer(const PartResult *part);

// Adds a sentence to the part's note.
void part_add_note(PartResult *part, const char *note);

// Settles an `ok` part's status against the case. `*checked` is the verdict of the day's own
// `.check`; pass NULL to compare the texts.
void part_judge(PartResult *part, const Case *subject, const bool *checked);

// Gives every part the same failure.
void result_fail(Result *result, Status status, Error error, const char *detail);

// The exit status that results call for.
ExitStatus results_exit_status(Results results);
