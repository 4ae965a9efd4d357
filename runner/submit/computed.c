#include "submit/computed.h"

#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "model/whole_number.h"
#include "report/remarks.h"
#include "site/inputs.h"
#include "solve/trial.h"
#include "workspace/cases.h"
#include "workspace/events.h"
#include "workspace/input.h"

// People paste an example over their input to try it, and forget.
static const char *example_with_same_text(const Workspace *workspace, const Result *result) {
    Cases cases = cases_of(workspace, &result->module);
    vec_each(other, &cases) {
        if ((str_starts(other->name, FIRST_EXAMPLE) || str_eq(other->name, SAMPLE_CASE)) &&
            case_read(other, &(Error){0}) &&
            str_eq(str_trim(other->input), str_trim(result->input_case.input)))
            return other->path;
    }
    return NULL;
}

static bool check_source(const Workspace *workspace, const Result *result,
                         const SolveOptions *options, Error *error) {
    const Case *input_case = &result->input_case;
    if (options->params.len > 0)
        return submit_refuse(error, "the answer was computed with --param");
    if (!str_eq(input_case->name, OWN_CASE))
        return submit_refuse(error, "the answer is for %s, not for your own input",
                             str_eq(input_case->path, "-") ? "standard input"
                                                           : path_shown(input_case->path));
    const Error *unread = &result->parts[0].error;
    if (!input_case->hash)
        return error_set(error, unread->status, "not submitted: there is no input");
    if (!events_check_open(workspace, result->module.id, error)) return false;
    const char *example = example_with_same_text(workspace, result);
    if (!example && !site_input_differs(result->module.id, input_case)) return true;
    return submit_refuse(error,
                         "%s %s, so it is not your own input; 'aoc fetch %s --force' brings that",
                         path_shown(input_case->path),
                         example ? text_format("has the text of %s", path_shown(example))
                                 : "has changed since it was fetched",
                         puzzle_id_text(result->module.id));
}

static bool take_answer(Subject run, const Build *build, Submission *submission, Error *error) {
    const Result *result = run.result;
    const PartResult *part = result_part(result, submission->part);
    if (part->status == STATUS_APPROXIMATE)
        return submit_refuse(error, "the answer is approximate");
    if (!part->answer.data && part->reading != READING_NOTHING)
        return submit_refuse(error, "part %d has no answer (%s)", part->part,
                             status_name(part->status));
    const char *by_hand = text_format("aoc submit %s ANSWER", puzzle_id_text(submission->id));
    if (!part_has_answer(part))
        return submit_refuse(error,
                             "the day has its own main(), and aoc cannot tell which word of its "
                             "output is the answer: use '%s'",
                             by_hand);
    if (part->picture.len > 0 && str_eq(str_trim(part->picture), str_trim(part->answer)))
        return submit_refuse(error, "the picture's letters are not known: read them, and use '%s'",
                             by_hand);
    if ((part->ignored_input || trial_ignores_text(run, build)) &&
        !submit_doubt(submission, error,
                      "the program never read its input, so %.*s may be the answer to another",
                      STR_ARG(part->answer)))
        return false;
    submission->result = arena_copy(result, 1);
    submission->is_guess = part->reading == READING_GUESS;
    return submission_set_answer(submission, str_trim(part->answer), error);
}

static bool try_example(const Workspace *workspace, const Build *build, const Case *example,
                        const SolveOptions *options, Submission *submission, Error *error) {
    PartResult got = solve(workspace, build, example, options).parts[0];
    Expected expected = got.expected;
    if (got.status == STATUS_CORRECT && expected.trust == TRUST_GUESSED)
        vec_push(&submission->matched_guesses, *example);
    if (part_missed_guess(&got)) vec_push(&submission->missed_guesses, *example);
    if (got.status != STATUS_OK && !status_failed(got.status)) return true;

    const char *outcome = got.answer.data ? text_format("gives %.*s", STR_ARG(got.answer))
                                          : text_format("fails (%s)", status_name(got.status));
    const char *fault =
        text_format("on %s part %d %s, but should give %s", path_shown(example->path), got.part,
                    outcome, expected.text.data);
    if (expected.trust > TRUST_GUESSED && !submit_doubt(submission, error, "%s", fault))
        return false;
    say_warning("%s%s", fault, expected.trust == TRUST_GUESSED ? ", if the guess is right" : "");
    return true;
}

// The parts up to the one that is submitted count, but a guessed answer counts only for that one.
static bool try_examples(const Workspace *workspace, const Build *build, SolveOptions options,
                         Submission *submission, Error *error) {
    options = solve_options_bounded(workspace, options);
    options.silent = true;
    Cases cases = cases_of(workspace, &build->module);
    vec_each(example, &cases) {
        if (!case_is_example(example) || input_is_blank(example->path)) continue;
        if (!case_read(example, error)) {
            if (!submit_doubt(submission, error, "%s", error_text(error))) return false;
            continue;
        }
        for (int part = 1; part <= submission->part; part++) {
            options.parts = part;
            Trust least = part == submission->part ? TRUST_GUESSED : TRUST_RECORDED;
            if (example->expected[part - 1].trust >= least &&
                !try_example(workspace, build, example, &options, submission, error))
                return false;
        }
    }
    return true;
}

bool submission_take_computed(const Workspace *workspace, const Build *build, const Result *result,
                              const SolveOptions *options, Submission *submission, Error *error) {
    if (!check_source(workspace, result, options, error)) return false;
    if (!submission_needs_answer(submission)) return submission_check(submission, error);
    return take_answer((Subject){workspace, *options, result}, build, submission, error) &&
           submission_check(submission, error) &&
           try_examples(workspace, build, *options, submission, error);
}

bool submission_compute(const Workspace *workspace, const Module *module, SolveOptions options,
                        Submission *submission, Error *error) {
    options.parts = submission->part;
    Build build = compile_module(workspace, module, options.build);
    Result result = solve(workspace, &build, &submission->own, &options);
    remarks_say_warnings(warnings_certain(result.parts[0].warnings));
    if (!result.parts[0].answer.data) remarks_say((Results){&result, 1}, true);
    return submission_take_computed(workspace, &build, &result, &options, submission, error);
}

bool submission_is_current(const Workspace *workspace, const Module *module, SolveOptions options,
                           Submission *submission, Error *error) {
    options.parts = submission->part;
    options.silent = true;
    Case own = case_of_user(workspace, submission->id, OWN_CASE);
    if (!case_read(&own, error)) return submit_refuse(error, "%s", error_text(error));
    Build build = compile_module(workspace, module, options.build);
    Result result = solve(workspace, &build, &own, &options);
    if (!check_source(workspace, &result, &options, error)) return false;

    const PartResult *part = result.parts;
    Str answer = whole_number_read(str_trim(part->answer)).text;
    if (!part_has_answer(part) || !str_eq(answer, submission->answer))
        return submit_refuse(error, "%.*s is out of date: a second run of part %d gave %s",
                             STR_ARG(submission->answer), part->part,
                             part_has_answer(part)
                                 ? str_cstr(answer)
                                 : text_format("no answer (%s)", status_name(part->status)));
    submission->own = own;
    return submission_check(submission, error);
}
