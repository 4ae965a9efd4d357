#include "submit/send.h"

#include <aoc/math.h>

#include "base/file.h"
#include "base/say.h"
#include "base/text.h"
#include "puzzle/examples.h"
#include "puzzle/puzzle_page.h"
#include "site/pace.h"
#include "solve/guessed_answers.h"
#include "submit/post.h"
#include "workspace/events.h"
#include "workspace/history.h"

// One wait is for a lock-out that is on record, and the others for those that the site reports.
enum { MOST_WAITS = 3 };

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

static bool fail_not_judged(const Submission *submission, const char *reason, Error *error) {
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
        return fail_not_judged(submission,
                               text_format("an earlier submission was interrupted, and %s", solved),
                               error);
    return submit_refuse(error,
                         "%.*s was sent before, but aoc was interrupted before the verdict came. "
                         "%s; --force sends it again",
                         STR_ARG(submission->answer),
                         has_page ? "The part is still unsolved, so it was wrong or never arrived"
                                  : "It may have counted");
}

static bool wait_for_lock_out(const Submission *submission, const Verdict *verdict, int waits,
                              Error *error) {
    const char *left = events_span(verdict->wait_s);
    if (!submission->options.wait || waits == MOST_WAITS)
        return fail_not_judged(
            submission, text_format("the site's lock-out has %s left; --wait counts it down", left),
            error);
    say("Waiting %s for the site's lock-out to end.", left);
    // The recorded end of the lock-out is rounded up, and the next attempt goes by that.
    int64_t seconds = math_max(verdict->wait_s, history_lock_out_s(&submission->own));
    pace_count_down(events_now_ms() + seconds * 1000, "submitting");
    return true;
}

static bool post_until_judged(const Workspace *workspace, Submission *submission, Verdict *verdict,
                              Error *error) {
    for (int waits = 0;; waits++) {
        PostOutcome outcome = submit_post(submission, verdict, error);
        if (outcome == POST_FAILED) return false;
        if (outcome == POST_WAS_INTERRUPTED)
            return fail_after_interruption(workspace, submission, error);
        if (verdict->kind == VERDICT_WRONG_LEVEL)
            return fail_not_judged(submission, explain_wrong_level(workspace, submission), error);
        if (verdict->kind != VERDICT_TOO_SOON) return true;
        if (!wait_for_lock_out(submission, verdict, waits, error)) return false;
    }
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
    bool judged = post_until_judged(workspace, submission, verdict, error);
    settle_guesses(submission);
    return judged;
}
