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

    bool has_own_main;

    // For a benchmark only
    TimingMethod method;
    const char *input_hash; // of the input, the parameters and the parts that were timed
    Comparison against_first, against_saved; // totals: the first variant's, and the saved one
} Result;

typedef Vec(Result) Results;

#define result_each_part(part, result) \
    for (__auto_type part = (result)->parts; part < (result)->parts + (result)->part_count; part++)

// Part 1 or 2, which must have been asked for.
#define result_part(result, number) (&(result)->parts[(number) - (result)->parts[0].part])

// The steps that have a time: these, and the parts by their numbers.
enum { RESULT_PREPARE = 0, RESULT_TOTAL = 3 };

// "prepare", "part 1", "part 2" or "total"
const char *result_step_name(int step);

// As in the JSON.
const char *status_name(Status status);

static inline bool status_failed(Status status) { return status >= STATUS_WRONG; }

// Whether the part gave an exact answer, be it right or wrong, that could be stored or sent.
bool part_has_answer(const PartResult *part);

// Adds a sentence to the part's note.
void part_add_note(PartResult *part, const char *note);

// What a day's own `.check` said of an answer.
typedef enum { CHECK_NONE, CHECK_PASSED, CHECK_FAILED } Check;

// Settles an `ok` part's status against the case. Without a check the texts are compared.
void part_judge(PartResult *part, const Case *subject, Check check);

// Whether the part missed an answer that is only a guess. The guess may be the wrong block of the
// page altogether, so even a crash on it proves nothing.
bool part_is_doubted(const PartResult *part);

// Whether any part failed.
bool result_failed(const Result *result);

// Whether it was sampled and did not fail, so that its times may be kept and shown.
static inline bool result_is_benchmark(const Result *result) {
    return result->method && !result_failed(result);
}

// Not measured for a part that was not run.
Timing result_time(const Result *result, int step);

// Gives every part the same failure.
void result_fail(Result *result, Status status, Error error, const char *detail);

// The exit status that results call for.
ExitStatus results_exit_status(Results results);
