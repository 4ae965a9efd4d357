#include "cli/submitting.h"

#include <aoc/math.h>

#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"
#include "base/units.h"
#include "cli/prompt.h"
#include "cli/puzzle_text.h"
#include "cli/second_opinion.h"
#include "site/pace.h"
#include "solve/judge.h"
#include "submit/send.h"
#include "workspace/cases.h"
#include "workspace/events.h"
#include "workspace/history.h"

// One wait is for a lock-out that is on record, and the others for those that the site reports.
enum { MOST_WAITS = 3 };

static bool count_down(int64_t end_ms) {
    say("Waiting %s for the site's lock-out to end.",
        events_span((end_ms - events_now_ms() + 999) / 1000));
    pace_count_down(end_ms, "submitting");
    return true;
}

Submitter submitting_start(const Context *context, SolveOptions solve) {
    return (Submitter){context, solve,
                       .sit_out = args_has(context->args, OPT_WAIT) ? count_down : NULL,
                       .how_to_force = "--force"};
}

SubmitOptions submitting_options(const Args *args) {
    return (SubmitOptions){(int)args_int(args, OPT_PART, 1, 2, 0), args_has(args, OPT_FORCE)};
}

static bool stdout_is_for_results(const Context *context) {
    return args_has(context->args, OPT_JSON) || args_has(context->args, OPT_QUIET);
}

static void announce(const Context *context, const Submission *submission, Style style,
                     const char *verdict) {
    Str line =
        str_format("%s part %d: %s", puzzle_id_text(submission->id), submission->part, verdict);
    say_clear_progress();
    if (stdout_is_for_results(context))
        say("%s", line.data);
    else
        puts(terminal_paint(stdout, style, terminal_line(line)));
    fflush(stdout); // the next request may take seconds
}

static void show_part_two(const Context *context, PuzzleId id) {
    Page page;
    if (!submit_refresh_page(&context->workspace, id, &page) || page.part_count < 2 ||
        stdout_is_for_results(context))
        say("'aoc read %s --part 2' shows the next part.", puzzle_id_text(id));
    else
        printf("\n%s", puzzle_text_wrapped(&page, 2).data);
    if (events_is_final_day(&context->workspace, id))
        say("\nOnce you have every other star, 'aoc submit %s' claims the last.",
            puzzle_id_text(id));
}

static ExitStatus tell_right(const Context *context, const Submission *submission) {
    announce(context, submission, STYLE_GREEN,
             submission->is_last_star ? "that was the last star. You have finished the year!"
                                      : text_format("%.*s is right.", STR_ARG(submission->answer)));
    if (submission->part == 1) show_part_two(context, submission->id);
    return EXIT_FINE;
}

static const char *how_to_wait(const Submitter *submitter) {
    return submitter->sit_out ? "" : "; --wait counts that down";
}

static ExitStatus tell_wrong(const Submitter *submitter, const Submission *submission,
                             const Verdict *verdict) {
    const char *hint = verdict->too_high ? ": too high" : verdict->too_low ? ": too low" : "";
    announce(submitter->context, submission, STYLE_RED,
             text_format("%.*s is wrong%s.", STR_ARG(submission->answer), hint));
    if (verdict->someone_elses)
        say("It is right for someone else, so %s may be another account's: 'aoc fetch %s --force' "
            "fetches it again.",
            path_shown(submission->own.path), puzzle_id_text(submission->id));
    if (submission->is_last_star)
        say("If this is not the final day, give the event's length under [days] in aoc.ini.");
    if (verdict->wait_s > 0)
        say("The site will judge another answer in %s%s.", events_span(verdict->wait_s),
            how_to_wait(submitter));
    return EXIT_FAILED;
}

ExitStatus submitting_fail(const Submitter *submitter, const Submission *submission, Error error) {
    if (submission->is_in_doubt)
        error.message =
            text_format("%s; %s submits all the same", error.message, submitter->how_to_force);
    say_error(&error);
    return error.status;
}

static bool is_confirmed(const Submission *submission, Error *error) {
    if (submission->is_guess && !prompt_is_possible())
        return submit_refuse(error,
                             "%.*s is only a guess from the output of the day's main(): if it is "
                             "the answer, send it with 'aoc submit %s ANSWER'",
                             STR_ARG(submission->answer), puzzle_id_text(submission->id));
    if (submission->is_guess)
        return prompt_confirm(
                   text_format("%.*s is only a guess from the output. Submit it for part %d?",
                               STR_ARG(submission->answer), submission->part)) ||
               submit_refuse(error, "the answer is only a guess");
    return prompt_confirm(text_format(
               "%.*s was computed with %s. Submit it for part %d all the same?",
               STR_ARG(submission->answer),
               units_count(submission_warnings(submission).len, "warning"), submission->part)) ||
           submit_refuse(error, "the answer has warnings");
}

// The settings and the day's files are looked up afresh too, as a new command would.
static bool is_current(Submitter *submitter, Submission *submission, Error *error) {
    if (!submission->result || !submitter->has_waited) return true;
    say_progress("running part %d again before it is sent", submission->part);
    pace_wait(); // so that the request follows the run at once
    Context now = select_context(submitter->context->args);
    submitter->was_stale =
        !submission_is_current(&now.workspace, select_variants(&now, submission->id).items,
                               submitter->solve, submission, error);
    return !submitter->was_stale;
}

static bool try_to_send(Submitter *submitter, Submission *submission, Verdict *verdict,
                        Error *error) {
    *verdict = (Verdict){VERDICT_TOO_SOON, .wait_s = history_lock_out_s(&submission->own)};
    if (verdict->wait_s > 0) return true;
    if (!is_current(submitter, submission, error)) return false;
    if (submitter->may_send && !submitter->may_send())
        return submit_refuse(error, "it was cancelled");
    return submit_send(&submitter->context->workspace, submission, verdict, error);
}

static bool send_until_judged(Submitter *submitter, Submission *submission, Verdict *verdict,
                              Error *error) {
    for (int waits = 0; try_to_send(submitter, submission, verdict, error); waits++) {
        if (verdict->kind != VERDICT_TOO_SOON) return true;
        // The recorded end of the lock-out is rounded up, and the next attempt goes by that.
        int64_t seconds = math_max(verdict->wait_s, history_lock_out_s(&submission->own));
        if (!submitter->sit_out || waits == MOST_WAITS)
            return submit_not_judged(submission,
                                     text_format("the site's lock-out has %s left%s",
                                                 events_span(verdict->wait_s),
                                                 how_to_wait(submitter)),
                                     error);
        submitter->has_waited = true;
        if (!submitter->sit_out(events_now_ms() + seconds * 1000))
            return submit_refuse(error, "it was cancelled");
    }
    return false;
}

ExitStatus submitting_send(Submitter *submitter, Submission *submission) {
    Verdict verdict;
    Error error;
    if (!send_until_judged(submitter, submission, &verdict, &error))
        return submitting_fail(submitter, submission, error);
    if (verdict.kind == VERDICT_WRONG && submission->result) {
        Result *result = submission->result;
        case_read_ini(&result->input_case, &error);
        judge_result(result);
    }
    return verdict.kind == VERDICT_WRONG ? tell_wrong(submitter, submission, &verdict)
                                         : tell_right(submitter->context, submission);
}

bool submitting_take_opinion(const Submitter *submitter, const Submission *submission,
                             Patience patience) {
    OpinionOptions options = {submitter->solve, patience};
    options.solve.parts = submission->part;
    return !submission->result ||
           second_opinion(submitter->context, (Results){submission->result, 1},
                          DOUBT_UNLESS_CORRECT, options);
}

ExitStatus submitting_ask_and_send(Submitter *submitter, Submission *submission) {
    bool has_opinion = submitting_take_opinion(submitter, submission, OPINION_HURRIED);
    Error error;
    if (submission->is_guess || (submission_warnings(submission).len > 0 && prompt_is_possible())) {
        submitter->has_waited = true;
        if (!is_confirmed(submission, &error)) return submitting_fail(submitter, submission, error);
    }
    ExitStatus status = submitting_send(submitter, submission);
    if (!has_opinion && submission_is_wrong(submission))
        submitting_take_opinion(submitter, submission, OPINION_BRIEF);
    return status;
}
