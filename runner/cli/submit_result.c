#include "cli/submit_result.h"

#include "base/path.h"
#include "base/say.h"
#include "cli/solve.h"
#include "site/examples.h"
#include "site/fetched.h"
#include "workspace/answers.h"
#include "workspace/events.h"
#include "workspace/input.h"

// People paste an example over their input to try it, and forget.
static const char *twin_of_input(const Context *context, const Result *result) {
    Cases cases = cases_of(&context->workspace, &result->module);
    vec_each(other, &cases) {
        if ((str_starts(other->name, FIRST_EXAMPLE) || str_eq(other->name, SAMPLE_CASE)) &&
            case_read(other, &(Error){0}) &&
            str_eq(str_trim(other->input), str_trim(result->subject.input)))
            return other->path;
    }
    return NULL;
}

static bool check_source(const Context *context, const Result *result, Error *error) {
    const Case *subject = &result->subject;
    if (args_has(context->args, "param"))
        return submit_refuse(error, "the answer was computed with --param");
    if (!str_eq(subject->name, OWN_CASE))
        return submit_refuse(error, "the answer is for %s, not for your own input",
                             str_eq(subject->path, "-") ? "standard input"
                                                        : path_shown(subject->path));
    const Error *unread = &result->parts[0].error;
    if (!subject->hash) return error_set(error, unread->status, "not submitted: there is no input");
    if (!events_check_open(&context->workspace, result->module.id, error)) return false;
    const char *twin = twin_of_input(context, result);
    if (!twin && !fetched_differs(result->module.id, subject)) return true;
    return submit_refuse(error,
                         "%s %s, so it is not your own input; 'aoc fetch %s --force' brings that",
                         path_shown(subject->path),
                         twin ? str_format("has the text of %s", path_shown(twin)).data
                              : "has changed since it was fetched",
                         puzzle_id_text(result->module.id));
}

static bool take_answer(const Result *result, Submission *submission, Error *error) {
    if (submission->is_last_star || submit_is_solved(&submission->own, submission->part))
        return true;
    const PartResult *part = result_part(result, submission->part);
    if (part->status == STATUS_APPROXIMATE)
        return submit_refuse(error, "the answer is approximate");
    if (!part->answer.data)
        return submit_refuse(error, "part %d has no answer (%s)", part->part,
                             status_name(part->status));
    const char *by_hand = str_format("aoc submit %s ANSWER", puzzle_id_text(submission->id)).data;
    if (!part_has_answer(part))
        return submit_refuse(error,
                             "the day has its own main(), and aoc cannot tell which word of its "
                             "output is the answer: use '%s'",
                             by_hand);
    if (part->picture.len > 0 && str_eq(str_trim(part->picture), str_trim(part->answer)))
        return submit_refuse(error, "the picture's letters are not known: read them, and use '%s'",
                             by_hand);
    submission->answer = str_trim(part->answer);
    return true;
}

// Adds the example to `borne_out` if the day gives its guessed answer.
static bool try_example(const Context *context, const Module *module, const Case *example, int part,
                        Cases *borne_out, Error *error) {
    Expected expected = example->expected[part - 1];
    SolveOptions options = solve_options(context, true);
    options.parts = part;
    options.silent = true;
    PartResult got = solve(context, module, example, &options).parts[0];
    if (got.status == STATUS_CORRECT && expected.trust == TRUST_GUESSED)
        vec_push(borne_out, *example);
    if (got.status != STATUS_OK && !status_failed(got.status)) return true;

    const char *outcome = got.answer.data ? str_format("gives %.*s", STR_ARG(got.answer)).data
                                          : str_format("fails (%s)", status_name(got.status)).data;
    const char *fault = str_format("on %s part %d %s, but should give %s",
                                   path_shown(example->path), part, outcome, expected.text.data)
                            .data;
    if (expected.trust > TRUST_GUESSED && !args_has(context->args, "force"))
        return submit_refuse(error, "%s; --force submits all the same", fault);
    say_warning("%s%s", fault, expected.trust == TRUST_GUESSED ? ", if the guess is right" : "");
    return true;
}

// A part that is yet to come does not count, and neither does a guess for an earlier one.
static bool try_examples(const Context *context, const Module *module, int last_part,
                         Cases *borne_out, Error *error) {
    Cases cases = cases_of(&context->workspace, module);
    vec_each(example, &cases) {
        if (!case_is_example(example) || input_is_blank(example->path)) continue;
        if (!case_read(example, error)) {
            if (!args_has(context->args, "force"))
                return submit_refuse(error, "%s; --force submits all the same", error_text(error));
            continue;
        }
        for (int part = 1; part <= last_part; part++) {
            Trust least = part == last_part ? TRUST_GUESSED : TRUST_RECORDED;
            if (example->expected[part - 1].trust >= least &&
                !try_example(context, module, example, part, borne_out, error))
                return false;
        }
    }
    return true;
}

static void confirm(Case *example, int part) {
    Str guess = example->expected[part - 1].text;
    Error error;
    int lock;
    bool begun = answers_begin(example, &lock, &error);
    if (begun && str_eq(example->expected[part - 1].text, guess))
        answers_set(example, part, (Expected){TRUST_RECORDED, guess});
    if (!begun || !answers_commit(example, lock, &error)) say_warning("%s", error_text(&error));
}

static bool is_accepted(const Submission *submission) {
    Expected held = submission->own.expected[submission->part - 1];
    return held.trust == TRUST_ACCEPTED && str_eq(held.text, submission->answer);
}

static bool vet(const Context *context, const Result *result, Submission *submission,
                Cases *borne_out, Error *error) {
    if (!check_source(context, result, error)) return false;
    *submission = deliver_prepare(context, result->module.id, &result->subject);
    return take_answer(result, submission, error) && submit_check(submission, error) &&
           (submission->is_last_star ||
            try_examples(context, &result->module, submission->part, borne_out, error));
}

ExitStatus submit_result(const Context *context, const Result *result) {
    Submission submission;
    Cases borne_out = {0};
    Error error;
    if (!vet(context, result, &submission, &borne_out, &error)) {
        say_error(&error);
        return error.status;
    }
    ExitStatus status = deliver(context, &submission);
    vec_each(example, &borne_out) {
        if (is_accepted(&submission) && !example->bundled) confirm(example, submission.part);
    }
    return status;
}

ExitStatus submit_results(const Context *context, Results results) {
    ExitStatus worst = EXIT_FINE;
    vec_each(result, &results) {
        ExitStatus status = submit_result(context, result);
        if (status > worst) worst = status;
    }
    return worst;
}
