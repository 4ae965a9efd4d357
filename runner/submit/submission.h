// An answer on its way to the site, and the rules for whether it may be sent.
#pragma once

#include "model/result.h"
#include "workspace/modules.h"

typedef struct {
    int part;   // or 0 for the first that is unsolved
    bool force; // send despite a doubt, such as a failed example; never an answer known to be wrong
} SubmitOptions;

typedef struct {
    PuzzleId id;
    Case own; // the user's own case, which has been read
    SubmitOptions options;
    int part;
    bool is_last_star; // part 2 of the final day, for which the site takes a 0
    Str answer;
    bool is_in_doubt; // it was refused, but `force` would have let it pass

    // For an answer that a day computed; otherwise `result` is NULL
    Result *result;
    bool is_guess;         // from a program's output, so the user has to see it and agree
    Cases matched_guesses; // the examples on which the day gave the answer that was only guessed
    Cases missed_guesses;  // and those on which it did not
} Submission;

// The warnings of the part whose answer it is.
static inline Warnings submission_warnings(const Submission *submission) {
    return submission->result ? result_part(submission->result, submission->part)->warnings
                              : (Warnings){0};
}

// Whether the day's answer is known to be wrong.
static inline bool submission_is_wrong(const Submission *submission) {
    return submission->result &&
           result_part(submission->result, submission->part)->status == STATUS_WRONG;
}

// Fails with the reason why something is not sent.
#define submit_refuse(error, ...) error_set(error, EXIT_FAILED, "not submitted: " __VA_ARGS__)

// The same for a reason that `force` overrides, in which case it is true.
#define submit_doubt(submission, error, ...) \
    ((submission)->options.force ||          \
     ((submission)->is_in_doubt = true, submit_refuse(error, __VA_ARGS__)))

// A submission that knows its part, and has no answer yet unless it is for the last star.
Submission submission_start(const Workspace *workspace, PuzzleId id, const Case *own,
                            SubmitOptions options);

// The same, after reading the user's own case, and fetching it if need be.
bool submission_open(const Workspace *workspace, PuzzleId id, SubmitOptions options,
                     Submission *submission, Error *error);

// The same with an answer that the user typed, which is checked. Even this needs the input, since
// the verdict is stored under the input's hash.
bool submission_open_typed(const Workspace *workspace, PuzzleId id, SubmitOptions options,
                           Str answer, Submission *submission, Error *error);

// False for the last star and for a part that is solved, for which no day needs to run.
bool submission_needs_answer(const Submission *submission);

// Sets the answer. A whole number in another notation, such as 12.000000, becomes its plain digits,
// and the user is told. Fails for a number that is not whole or not exact.
bool submission_set_answer(Submission *submission, Str answer, Error *error);

// Gives it an answer that the user typed, and checks it.
bool submission_take_typed(Submission *submission, Str answer, Error *error);

// Fails if what is known already rules the submission out.
bool submission_check(Submission *submission, Error *error);

// Whether the site is known to have given a part's star.
bool submit_is_solved(const Case *own, int part);
