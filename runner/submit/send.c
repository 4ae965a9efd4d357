#include "submit/send.h"

#include "base/file.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"
#include "model/whole_number.h"
#include "puzzle/examples.h"
#include "puzzle/puzzle_page.h"
#include "site/client.h"
#include "site/pace.h"
#include "site/unjudged.h"
#include "solve/guessed_answers.h"
#include "workspace/answers.h"
#include "workspace/cases.h"
#include "workspace/history.h"

enum { QUOTED_COLUMNS = 300 };

typedef enum {
    POST_FAILED,          // the error says why
    POST_HAS_VERDICT,     // which is neither VERDICT_UNKNOWN nor VERDICT_LOGGED_OUT
    POST_WAS_INTERRUPTED, // nothing was sent, since an earlier aoc ended while sending this answer
} PostOutcome;

static void record_wrong(Case *own, int part, Str answer, const Verdict *verdict) {
    if (str_eq(whole_number_read(str_trim(own->expected[part - 1].text)).text, answer))
        ini_remove(&own->ini, "", text_format("part%d", part));
    if (verdict->someone_elses) history_add_rejected(own, part, REJECTED_OTHER_ACCOUNT, answer);
    if (verdict->too_high) history_add_rejected(own, part, REJECTED_TOO_HIGH, answer);
    if (verdict->too_low) history_add_rejected(own, part, REJECTED_TOO_LOW, answer);
    if (!verdict->someone_elses && !verdict->too_high && !verdict->too_low)
        history_add_rejected(own, part, REJECTED_WRONG, answer);
}

static bool record(Submission *submission, const Verdict *verdict, Error *error) {
    Case *own = &submission->own;
    int lock;
    if (verdict->kind == VERDICT_WRONG_LEVEL) return true;
    if (!case_begin_edit(own, &lock, error)) return false;
    bool won = verdict->kind == VERDICT_RIGHT || verdict->kind == VERDICT_FINISHED;
    if (won && submission->is_last_star)
        history_set_last_star(own);
    else if (won)
        answers_set(own, submission->part, (Expected){TRUST_ACCEPTED, submission->answer});
    else if (verdict->kind == VERDICT_WRONG && !submission->is_last_star)
        record_wrong(own, submission->part, submission->answer, verdict);
    history_set_lock_out(own, verdict->wait_s);
    return case_commit_edit(own, lock, error);
}

// A failing server may echo the request, cookie and all.
static const char *quoted(Str text, const char *cookie) {
    return terminal_fit(terminal_line(words_replace(text, cookie, "[cookie]")), QUOTED_COLUMNS);
}

static bool post(const Site *site, const Submission *submission, Reply *reply, Verdict *verdict,
                 Error *error) {
    PuzzleId id = submission->id;
    const char *path = text_format("/%d/day/%d/answer", id.year, id.day);
    if (!site_post(site, path, submission->part, submission->answer, reply, error)) return false;
    *verdict = verdict_parse(reply->body);
    if (verdict->kind == VERDICT_LOGGED_OUT) return site_logged_out(site, error);
    return verdict->kind != VERDICT_UNKNOWN ||
           error_set(error, EXIT_SITE, "the reply is not a verdict%s%s",
                     verdict->text.len ? ": " : "", quoted(verdict->text, site->cookie.value));
}

static PostOutcome fail_without_verdict(const Submission *submission, bool may_have_counted,
                                        Error *error) {
    const char *doubt =
        text_format("\nThe answer may have counted, so it was not sent again; 'aoc read %s "
                    "--refresh' shows whether it was right.",
                    puzzle_id_text(submission->id));
    error_fill(error, EXIT_SITE, NULL, 0, "no verdict: %s%s", error_text(error),
               may_have_counted ? doubt : "");
    return POST_FAILED;
}

// The answer is listed as unjudged for as long as the request takes, in case aoc is ended.
static PostOutcome post_and_record(const Site *site, Submission *submission, Verdict *verdict,
                                   Error *error) {
    SentAnswer sent = {submission->id, submission->own.hash, submission->part, submission->answer};
    UnjudgedState before = unjudged_get(&sent);
    if (before == UNJUDGED_INTERRUPTED && !submission->options.force) return POST_WAS_INTERRUPTED;
    if (before) say_warning("%.*s was sent before, but got no verdict", STR_ARG(sent.answer));
    pace_wait(); // an interruption until now has sent nothing
    unjudged_set(&sent, UNJUDGED_INTERRUPTED);

    Reply reply;
    if (!post(site, submission, &reply, verdict, error)) {
        bool turned_away = (reply.head.status >= 300 && reply.head.status < 500) ||
                           verdict->kind == VERDICT_LOGGED_OUT;
        bool may_have_counted = reply.head.was_sent && !turned_away;
        unjudged_set(&sent, may_have_counted ? UNJUDGED_REPLY_LOST : before);
        return fail_without_verdict(submission, may_have_counted, error);
    }
    // The user is told the verdict even if it cannot be recorded.
    Error trouble;
    if (!record(submission, verdict, &trouble))
        say_warning("the verdict was not recorded: %s", error_text(&trouble));
    unjudged_set(&sent, verdict->kind == VERDICT_TOO_SOON ? before : UNJUDGED_NO);
    return POST_HAS_VERDICT;
}

// Another aoc may have recorded a verdict while this one waited for the site's lock.
static bool is_still_allowed(Submission *submission, Error *error) {
    Str before = ini_text(&submission->own.ini);
    return case_read_ini(&submission->own, error) &&
           (str_eq(before, ini_text(&submission->own.ini)) || submission_check(submission, error));
}

static PostOutcome post_if_allowed(Submission *submission, Verdict *verdict, Error *error) {
    Site site;
    if (!site_open(&site, error)) {
        error_fill(error, EXIT_SITE, NULL, 0, "not submitted: %s", error_text(error));
        return POST_FAILED;
    }
    PostOutcome outcome = POST_FAILED;
    if (is_still_allowed(submission, error)) {
        *verdict = (Verdict){VERDICT_TOO_SOON, .wait_s = history_lock_out_s(&submission->own)};
        outcome = verdict->wait_s > 0 ? POST_HAS_VERDICT
                                      : post_and_record(&site, submission, verdict, error);
    }
    site_close(&site);
    return outcome;
}

bool submit_refresh_page(const Workspace *workspace, PuzzleId id, Page *page) {
    Error error;
    bool loaded = puzzle_page_load(workspace, id, PAGE_FRESH, page, &error);
    bool wants_examples = file_exists(case_of_user(workspace, id, FIRST_EXAMPLE).path);
    if (!loaded || (wants_examples && !examples_guess(workspace, id, page, &error)))
        say_warning("%s", error_text(&error));
    return loaded;
}

// What the page says about a part that is solved, or NULL if it is not.
static const char *explain_solved(const Page *page, Submission *submission) {
    case_read_ini(&submission->own, &(Error){0});
    Str accepted = page->parts[submission->part - 1].answer;
    // If the page's answer could not be recorded, part 1 remains the default.
    const char *next = submit_is_solved(&submission->own, 1) ? "" : "; --part 2 sends the next";
    if (!accepted.data) return page->complete ? "it was solved already" : NULL;
    if (str_eq(accepted, submission->answer))
        return text_format("it was solved already, with this same answer, %s%s", accepted.data,
                           next);
    return text_format("it was solved already, with %s rather than %.*s%s", accepted.data,
                       STR_ARG(submission->answer), next);
}

// The verdict does not say whether the part is solved or locked, but the page does.
static const char *explain_wrong_level(const Workspace *workspace, Submission *submission) {
    Page page;
    if (!submit_refresh_page(workspace, submission->id, &page))
        return "the part is solved already, or still locked";
    const char *solved = explain_solved(&page, submission);
    if (solved) return solved;
    if (page.part_count < submission->part) return "it is locked until part 1 is solved";
    return submission->is_last_star ? "the last star takes all the others ('aoc stars' shows them)"
                                    : "the site does not expect an answer to it";
}

bool submit_not_judged(const Submission *submission, const char *reason, Error *error) {
    return error_set(error, EXIT_SITE, "%s part %d was not judged: %s",
                     puzzle_id_text(submission->id), submission->part, reason);
}

// The page shows whether the interrupted answer was right, but not whether it arrived.
static bool fail_after_interruption(const Workspace *workspace, Submission *submission,
                                    Error *error) {
    Page page;
    bool has_page = submit_refresh_page(workspace, submission->id, &page);
    const char *solved = has_page ? explain_solved(&page, submission) : NULL;
    if (solved)
        return submit_not_judged(
            submission, text_format("an earlier submission was interrupted, and %s", solved),
            error);
    return submit_doubt(submission, error,
                        "%.*s was sent before, but aoc was interrupted before the verdict came. "
                        "%s",
                        STR_ARG(submission->answer),
                        has_page ? "The part is still unsolved, so it was wrong or never arrived"
                                 : "It may have counted");
}

// A day whose own answer is accepted shows which of the examples' guessed answers are right.
static void settle_guesses(const Submission *submission) {
    int part = submission->part;
    Expected stored = submission->own.expected[part - 1];
    if (stored.trust != TRUST_ACCEPTED || !str_eq(stored.text, submission->answer)) return;
    vec_each(example, &submission->matched_guesses) guessed_answers_confirm(example, part);
    vec_each(example, &submission->missed_guesses) guessed_answers_drop(example, part);
}

bool submit_send(const Workspace *workspace, Submission *submission, Verdict *verdict,
                 Error *error) {
    PostOutcome outcome = post_if_allowed(submission, verdict, error);
    bool done = outcome == POST_HAS_VERDICT;
    if (outcome == POST_WAS_INTERRUPTED)
        done = fail_after_interruption(workspace, submission, error);
    else if (done && verdict->kind == VERDICT_WRONG_LEVEL)
        done = submit_not_judged(submission, explain_wrong_level(workspace, submission), error);
    settle_guesses(submission);
    return done;
}
