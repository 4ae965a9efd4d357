#include "submit/send.h"

#include <aoc/math.h>

#include "base/say.h"
#include "base/text.h"
#include "site/pace.h"
#include "site/pages.h"
#include "submit/examples.h"
#include "submit/post.h"
#include "workspace/answers.h"
#include "workspace/events.h"
#include "workspace/guesses.h"
#include "workspace/input.h"

// One wait is for a lock-out that is on record, and the others for those that the site reports.
enum { MOST_WAITS = 3 };

bool submit_refresh_page(const Workspace *workspace, PuzzleId id, Page *page) {
    Error error;
    bool loaded = pages_load(workspace, id, PAGE_FRESH, page, &error);
    bool has_example = !input_is_blank(case_of_user(workspace, id, FIRST_EXAMPLE).path);
    if (!loaded || (has_example && !examples_guess(workspace, id, page, &error)))
        say_warning("%s", error_text(&error));
    return loaded;
}

// The site does not say whether the part is solved or locked, but the page does.
static const char *explain_level(const Workspace *workspace, Submission *submission) {
    Page page;
    if (!submit_refresh_page(workspace, submission->id, &page))
        return "the part is solved already, or still locked";
    case_read_ini(&submission->own, &(Error){0});
    Str accepted = page.parts[submission->part - 1].answer;
    // If the page's answer could not be recorded, part 1 remains the default.
    const char *next = submit_is_solved(&submission->own, 1) ? "" : "; --part 2 sends the next";
    if (accepted.data && str_eq(accepted, submission->answer))
        return text_format("it was solved already, with this same answer, %s%s", accepted.data,
                           next);
    if (accepted.data)
        return text_format("it was solved already, with %s rather than %.*s%s", accepted.data,
                           STR_ARG(submission->answer), next);
    if (page.complete) return "it was solved already";
    if (page.part_count < submission->part) return "it is locked until part 1 is solved";
    return submission->is_last_star ? "the last star takes all the others ('aoc stars' shows them)"
                                    : "the site does not expect an answer to it";
}

static void confirm_guess(Case *example, int part) {
    Str guess = example->expected[part - 1].text;
    Error error;
    int lock;
    bool begun = case_begin_edit(example, &lock, &error);
    if (begun && str_eq(example->expected[part - 1].text, guess))
        answers_set(example, part, (Expected){TRUST_RECORDED, guess});
    if (!begun || !case_commit_edit(example, lock, &error)) say_warning("%s", error_text(&error));
}

// A day whose own answer is accepted has shown that the guesses which it matched are right.
static void confirm_guesses(const Submission *submission) {
    Expected held = submission->own.expected[submission->part - 1];
    if (held.trust != TRUST_ACCEPTED || !str_eq(held.text, submission->answer)) return;
    vec_each(example, &submission->matched_guesses) {
        if (!example->bundled) confirm_guess(example, submission->part);
    }
}

static bool not_judged(const Submission *submission, const char *reason, Error *error) {
    return error_set(error, EXIT_SITE, "%s part %d was not judged: %s",
                     puzzle_id_text(submission->id), submission->part, reason);
}

static bool post_after_lock_out(Submission *submission, Verdict *verdict, Error *error) {
    for (int waits = 0; submit_post(submission, verdict, error); waits++) {
        if (verdict->kind != VERDICT_TOO_SOON) return true;
        const char *left = events_span(verdict->wait_s);
        if (!submission->options.wait || waits == MOST_WAITS)
            return not_judged(
                submission,
                text_format("the site's lock-out has %s left; --wait counts it down", left), error);
        say("Waiting %s for the site's lock-out to end.", left);
        // The recorded end of the lock-out is rounded up, and the next try goes by that.
        int64_t seconds = math_max(verdict->wait_s, guesses_wait(&submission->own));
        pace_count_down(events_now_ms() + seconds * 1000, "submitting");
    }
    return false;
}

bool submit_send(const Workspace *workspace, Submission *submission, Verdict *verdict,
                 Error *error) {
    if (!post_after_lock_out(submission, verdict, error)) return false;
    bool judged = verdict->kind != VERDICT_WRONG_LEVEL ||
                  not_judged(submission, explain_level(workspace, submission), error);
    confirm_guesses(submission);
    return judged;
}
