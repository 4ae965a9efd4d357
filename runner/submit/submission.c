#include "submit/submission.h"

#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "model/whole_number.h"
#include "site/inputs.h"
#include "workspace/events.h"
#include "workspace/history.h"

enum { LONGEST_ANSWER = 500 };

Submission submission_start(const Workspace *workspace, PuzzleId id, const Case *own,
                            SubmitOptions options) {
    int part = options.part ? options.part : submit_is_solved(own, 1) ? 2 : 1;
    bool is_last_star = part == 2 && events_is_final_day(workspace, id);
    return (Submission){id, *own, options, part, is_last_star, str_of(is_last_star ? "0" : NULL)};
}

bool submission_open(const Workspace *workspace, PuzzleId id, SubmitOptions options,
                     Submission *submission, Error *error) {
    Case own = case_of_user(workspace, id, OWN_CASE);
    if (!events_check_open(workspace, id, error) || !site_fetch_input(workspace, id, error) ||
        !case_read(&own, error))
        return false;
    *submission = submission_start(workspace, id, &own, options);
    return true;
}

bool submission_needs_answer(const Submission *submission) {
    return !submission->is_last_star && !submit_is_solved(&submission->own, submission->part);
}

bool submission_set_answer(Submission *submission, Str answer, Error *error) {
    WholeNumber number = whole_number_read(answer);
    if (number.fault &&
        !submit_doubt(submission, error, "%.*s: %s. Use integers and give every digit",
                      STR_ARG(answer), number.fault))
        return false;
    if (!str_eq(number.text, answer))
        say("Taking %.*s as the whole number %s.", STR_ARG(answer), number.text.data);
    submission->answer = number.text;
    return true;
}

bool submission_take_typed(Submission *submission, Str answer, Error *error) {
    if (submission->is_last_star && !str_eq(answer, submission->answer)) {
        if (!submission->options.force)
            return submit_refuse(error,
                                 "the final day has no second answer; 'aoc submit %s --part 2' "
                                 "claims the last star",
                                 puzzle_id_text(submission->id));
        submission->is_last_star = false;
    }
    return submission_set_answer(submission, answer, error) && submission_check(submission, error);
}

// Fails for what cannot be any puzzle's answer.
static bool check_form(Str answer, Error *error) {
    if (answer.len == 0) return submit_refuse(error, "the answer is empty");
    if (str_contains(answer, "\n"))
        return submit_refuse(error,
                             "the answer has several lines; if it is a picture, read it and give "
                             "its letters to 'aoc submit'");
    if (answer.len > LONGEST_ANSWER)
        return submit_refuse(error, "the answer is longer than %d bytes", LONGEST_ANSWER);
    return str_eq(terminal_line(answer), answer) ||
           submit_refuse(error, "the answer has characters that cannot be typed");
}

// The form is checked first, so that no input is fetched for what cannot be an answer.
bool submission_open_typed(const Workspace *workspace, PuzzleId id, SubmitOptions options,
                           Str answer, Submission *submission, Error *error) {
    return check_form(answer, error) &&
           submission_open(workspace, id, options, submission, error) &&
           submission_take_typed(submission, answer, error);
}

bool submit_is_solved(const Case *own, int part) {
    return own->expected[part - 1].trust == TRUST_ACCEPTED ||
           (part == 2 && history_has_last_star(own));
}

bool submission_check(Submission *submission, Error *error) {
    const Case *own = &submission->own;
    int part = submission->part;
    Str answer = submission->answer, accepted = own->expected[part - 1].text;
    if (submit_is_solved(own, part))
        return submit_refuse(error, "part %d of %s is solved already%s%.*s", part,
                             puzzle_id_text(submission->id), accepted.data ? ", with " : "",
                             STR_ARG(accepted));
    if (submission->is_last_star) return true;
    if (!check_form(answer, error)) return false;

    const char *objection = history_why_wrong(own, part, answer);
    if (objection)
        return submit_refuse(error, "%.*s cannot be right: %s (see %s)", STR_ARG(answer), objection,
                             path_shown(own->ini.path));
    return part == 1 || !str_eq(answer, own->expected[0].text) ||
           submit_doubt(submission, error, "%.*s is the answer to part 1", STR_ARG(answer));
}
