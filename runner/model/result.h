// The result of running one module on one case.
#pragma once

#include "model/case.h"
#include "model/module.h"
#include "model/timing.h"
#include "model/warning.h"

// How the run of a part ended. This is a fact about the run, whatever answer was expected.
typedef enum {
    ENDING_ANSWERED,
    ENDING_APPROXIMATE, // with an answer that the day could not prove
    ENDING_UNSOLVED,
    ENDING_SKIPPED, // the day declined the input, or there was nothing to run it on
    ENDING_ERROR,   // the input was bad, or could not be had
    ENDING_NOT_COMPILED,
    ENDING_CRASHED,
    ENDING_TIMED_OUT,
} Ending;

// What a day's own `.check` said of an answer.
typedef enum { CHECK_NONE, CHECK_PASSED, CHECK_FAILED } Check;

// What the user is told. Only solve/judge.c decides it.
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

// How an answer was found in what a program with its own main() printed.
typedef enum {
    READING_CERTAIN,   // this also stands for an answer that a day returned
    READING_CONFIRMED, // it is only the likeliest of several values, but it is the expected one
    READING_CHOSEN,    // it is not the likeliest, but it is the expected one
    READING_GUESS,     // it is the likeliest, and nothing confirms it
    READING_NOTHING, // none was found: `answer` is all the output, unless that is the other part's
} Reading;

typedef struct {
    int part;

    // The facts
    Ending ending;
    Str answer;       // without one the `data` is NULL
    Str picture;      // the rows that the answer was read from, or empty
    Check check;      // against `expected`
    const char *note; // or NULL
    Warnings warnings;
    Error error;
    const char *detail;    // more about the error, of any length; or NULL
    const char *bad_param; // the parameter that the error is about, or NULL
    bool lacks_cause;      // it crashed or chose to fail, and no slip explains that yet
    Timing time;

    // More facts, for a program with its own main()
    bool ignored_input; // it never read the input
    Reading reading;
    Str output;        // what it printed, without escape sequences
    Str place;         // the view of `output` that holds the answer, or empty if that is not known
    const char *doubt; // the message among `warnings` that is about the reading, or NULL

    // The judgement
    Expected expected;
    Status status;
    const char *reason; // for a status that `expected` does not explain; or NULL
} PartResult;

typedef struct {
    Module module;
    Case input_case;
    PartResult parts[2]; // those that were asked for
    int part_count;
    bool own_main; // the day turned out to be a program with its own main(), which is timed whole
    bool used_keyboard; // it was played, so another run would not be the same
    Params params_read;
    Timing prepare, total;

    // For a benchmark only
    TimingMethod method;
    const char *input_hash; // of the input, the parameters and the parts that were timed
    Comparison against_first, against_saved; // with the first variant's total, and the saved one
    Comparison against_revision;             // with that of the same variant in a git revision
} Result;

typedef Vec(Result) Results;

#define result_each_part(part, result) \
    for (__auto_type part = (result)->parts; part < (result)->parts + (result)->part_count; part++)

// Part 1 or 2, which must have been asked for.
#define result_part(result, number) (&(result)->parts[(number) - (result)->parts[0].part])

// A result for those parts, with no facts in it yet.
Result result_start(const Module *module, const Case *input_case, Parts parts);

// The steps that have a time: these two, and the parts by their numbers.
enum { RESULT_PREPARE = 0, RESULT_TOTAL = 3 };

// "prepare", "part 1", "part 2" or "total"
const char *result_step_name(int step);

// As in the JSON.
const char *status_name(Status status);

static inline bool status_failed(Status status) { return status >= STATUS_WRONG; }

// Whether an answer is `expected` to the letter, as text or as the picture that it was read from.
bool answer_matches(Str answer, Str picture, Str expected);

// Whether the part gave an exact answer, right or wrong. It may be a guess from the output.
bool part_has_answer(const PartResult *part);

// Adds a sentence to the part's note.
void part_add_note(PartResult *part, const char *note);

// The note and the reason together, or NULL.
const char *part_remark(const PartResult *part);

// Whether the part failed to give an expected answer that is only a guess. The example itself may
// be the wrong block of the page, so even a crash on it proves nothing.
bool part_missed_guess(const PartResult *part);

// Whether any part failed.
bool result_failed(const Result *result);

// Whether it was sampled and did not fail, so that its times may be kept and shown.
static inline bool result_is_benchmark(const Result *result) {
    return result->method && !result_failed(result);
}

// Whether one program gave both answers and one time, so that the parts have none of their own.
bool result_is_timed_whole(const Result *result);

// The time of a step. It is zeroed for a part that was not run.
Timing result_time(const Result *result, int step);

// The warnings of every part, once for each place.
Warnings results_warnings(Results results);

// The exit status that results call for.
ExitStatus results_exit_status(Results results);
