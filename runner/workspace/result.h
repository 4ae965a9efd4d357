// What came of running one module on one case.
#pragma once

#include "workspace/cases.h"
#include "workspace/timing.h"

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

typedef struct {
    Module module;
    Case subject;
    PartResult parts[2]; // those that were asked for
    int part_count;
    Params params_read;
    Timing prepare, total;

    // For a benchmark only
    const char *method;     // NULL if nothing was sampled
    const char *input_hash; // of the input, the parameters and the parts that were timed
    Comparison against_first, against_saved; // totals: the first variant's, and the saved one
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

// Whether any part failed.
bool result_failed(const Result *result);

// The time of step 0 (prepare), 1, 2 or 3 (the total). Not measured for a part that was not run.
Timing result_time(const Result *result, int step);

// Gives every part the same failure.
void result_fail(Result *result, Status status, Error error, const char *detail);

// The exit status that results call for.
ExitStatus results_exit_status(Results results);
