#include "submit/post.h"

#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"
#include "model/whole_number.h"
#include "site/client.h"
#include "site/pace.h"
#include "site/unjudged.h"
#include "workspace/answers.h"
#include "workspace/cases.h"
#include "workspace/history.h"

enum { QUOTED_COLUMNS = 300 };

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

PostOutcome submit_post(Submission *submission, Verdict *verdict, Error *error) {
    Site site;
    if (!site_open(&site, error)) return fail_without_verdict(submission, false, error);
    PostOutcome outcome = POST_FAILED;
    if (is_still_allowed(submission, error)) {
        *verdict = (Verdict){VERDICT_TOO_SOON, .wait_s = history_lock_out_s(&submission->own)};
        outcome = verdict->wait_s > 0 ? POST_HAS_VERDICT
                                      : post_and_record(&site, submission, verdict, error);
    }
    site_close(&site);
    return outcome;
}
