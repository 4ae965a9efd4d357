#include "cli/deliver.h"

#include <aoc/math.h>

#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "cli/reading.h"
#include "site/examples.h"
#include "site/pace.h"
#include "workspace/events.h"
#include "workspace/guesses.h"
#include "workspace/input.h"

// One for the lock-out that we know of, and the others for those that the site tells of.
enum { MOST_WAITS = 3 };

Submission deliver_prepare(const Context *context, PuzzleId id, const Case *own) {
    int part = (int)args_int(context->args, "part", 1, 2, submit_is_solved(own, 1) ? 2 : 1);
    bool is_last_star = part == 2 && events_is_final_day(&context->workspace, id);
    return (Submission){id,           *own,
                        part,         str_of(is_last_star ? "0" : NULL),
                        is_last_star, args_has(context->args, "force")};
}

static bool stdout_is_taken(const Context *context) {
    return args_has(context->args, "json") || args_has(context->args, "quiet");
}

static void announce(const Context *context, const Submission *submission, Style style,
                     const char *verdict) {
    Str line =
        str_format("%s part %d: %s", puzzle_id_text(submission->id), submission->part, verdict);
    say_nothing();
    if (stdout_is_taken(context))
        say("%s", line.data);
    else
        puts(terminal_paint(stdout, style, terminal_line(line)));
    fflush(stdout); // the next request may take seconds
}

static bool refresh_page(const Context *context, PuzzleId id, Page *page) {
    const Workspace *workspace = &context->workspace;
    Error error;
    bool loaded = pages_load(workspace, id, PAGE_FRESH, page, &error);
    bool has_example = !input_is_blank(case_of_user(workspace, id, FIRST_EXAMPLE).path);
    if (!loaded || (has_example && !examples_guess(workspace, id, page, &error)))
        say_warning("%s", error_text(&error));
    return loaded;
}

static void bring_part_two(const Context *context, PuzzleId id) {
    Page page;
    if (!refresh_page(context, id, &page) || page.part_count < 2 || stdout_is_taken(context))
        say("'aoc read %s --part 2' shows the next part.", puzzle_id_text(id));
    else
        printf("\n%s", reading_text(&page, 2).data);
    if (events_is_final_day(&context->workspace, id))
        say("\nOnce you have every other star, 'aoc submit %s' claims the last.",
            puzzle_id_text(id));
}

static ExitStatus tell_right(const Context *context, const Submission *submission) {
    announce(context, submission, STYLE_GREEN,
             submission->is_last_star
                 ? "that was the last star. You have finished the year!"
                 : str_format("%.*s is right.", STR_ARG(submission->answer)).data);
    if (submission->part == 1) bring_part_two(context, submission->id);
    return EXIT_FINE;
}

static ExitStatus tell_wrong(const Context *context, const Submission *submission,
                             const Verdict *verdict) {
    const char *hint = verdict->too_high ? ": too high" : verdict->too_low ? ": too low" : "";
    announce(context, submission, STYLE_RED,
             str_format("%.*s is wrong%s.", STR_ARG(submission->answer), hint).data);
    if (verdict->someone_elses)
        say("It is right for someone else, so %s may be another account's: 'aoc fetch %s --force' "
            "fetches it again.",
            path_shown(submission->own.path), puzzle_id_text(submission->id));
    if (submission->is_last_star)
        say("If this is not the final day, give the event's length under [days] in aoc.ini.");
    if (verdict->wait_s > 0)
        say("The site will judge another answer in %s; --wait counts that down.",
            events_span(verdict->wait_s));
    return EXIT_FAILED;
}

// The site does not say whether the part is solved or locked, but the page does.
static const char *explain_level(const Context *context, Submission *submission) {
    Page page;
    if (!refresh_page(context, submission->id, &page))
        return "the part is solved already, or still locked";
    case_read_ini(&submission->own, &(Error){0});
    Str accepted = page.parts[submission->part - 1].answer;
    // If the page's answer could not be recorded, part 1 remains the default.
    const char *next = submit_is_solved(&submission->own, 1) ? "" : "; --part 2 sends the next";
    if (accepted.data && str_eq(accepted, submission->answer))
        return str_format("it was solved already, with this same answer, %s%s", accepted.data, next)
            .data;
    if (accepted.data)
        return str_format("it was solved already, with %s rather than %.*s%s", accepted.data,
                          STR_ARG(submission->answer), next)
            .data;
    if (page.complete) return "it was solved already";
    if (page.part_count < submission->part) return "it is locked until part 1 is solved";
    return submission->is_last_star ? "the last star takes all the others ('aoc stars' shows them)"
                                    : "the site does not expect an answer to it";
}

static ExitStatus tell_not_judged(const Submission *submission, const char *reason) {
    Str message = str_format("%s part %d was not judged: %s", puzzle_id_text(submission->id),
                             submission->part, reason);
    say_error(&(Error){EXIT_SITE, message.data});
    return EXIT_SITE;
}

ExitStatus deliver(const Context *context, Submission *submission) {
    Verdict verdict;
    for (int waits = 0;; waits++) {
        Error error;
        if (!submit_send(submission, &verdict, &error)) {
            say_error(&error);
            return error.status;
        }
        if (verdict.kind != VERDICT_TOO_SOON) break;
        const char *left = events_span(verdict.wait_s);
        if (!args_has(context->args, "wait") || waits == MOST_WAITS)
            return tell_not_judged(
                submission,
                str_format("the site's lock-out has %s left; --wait counts it down", left).data);
        say("Waiting %s for the site's lock-out to end.", left);
        // The record of it is rounded up, and the next try goes by that.
        int64_t seconds = math_max(verdict.wait_s, guesses_wait(&submission->own));
        pace_count_down(events_now_ms() + seconds * 1000, "submitting");
    }
    if (verdict.kind == VERDICT_WRONG_LEVEL)
        return tell_not_judged(submission, explain_level(context, submission));
    return verdict.kind == VERDICT_WRONG ? tell_wrong(context, submission, &verdict)
                                         : tell_right(context, submission);
}
