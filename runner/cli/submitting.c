#include "cli/submitting.h"

#include "base/path.h"
#include "base/say.h"
#include "base/terminal.h"
#include "base/text.h"
#include "base/units.h"
#include "cli/prompt.h"
#include "cli/puzzle_text.h"
#include "submit/send.h"
#include "workspace/events.h"

SubmitOptions submitting_options(const Args *args) {
    return (SubmitOptions){(int)args_int(args, OPT_PART, 1, 2, 0), args_has(args, OPT_FORCE),
                           args_has(args, OPT_WAIT)};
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

static ExitStatus tell_wrong(const Context *context, const Submission *submission,
                             const Verdict *verdict) {
    const char *hint = verdict->too_high ? ": too high" : verdict->too_low ? ": too low" : "";
    announce(context, submission, STYLE_RED,
             text_format("%.*s is wrong%s.", STR_ARG(submission->answer), hint));
    if (verdict->someone_elses)
        say("It is right for someone else, so %s may be another account's: 'aoc fetch %s --force' "
            "fetches it again.",
            path_shown(submission->own.path), puzzle_id_text(submission->id));
    if (submission->is_last_star)
        say("If this is not the final day, give the event's length under [days] in aoc.ini.");
    if (verdict->wait_s > 0)
        say("The site will judge another answer in %s%s.", events_span(verdict->wait_s),
            submission->options.wait ? "" : "; --wait counts that down");
    return EXIT_FAILED;
}

static ExitStatus tell_error(const Error *error) {
    say_error(error);
    return error->status;
}

static bool confirm_despite_warnings(const Submission *submission, Error *error) {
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
    if (submission->warnings.len == 0 || !prompt_is_possible()) return true;
    return prompt_confirm(
               text_format("%.*s was computed with %s. Submit it for part %d all the same?",
                           STR_ARG(submission->answer),
                           units_count(submission->warnings.len, "warning"), submission->part)) ||
           submit_refuse(error, "the answer has warnings");
}

ExitStatus submitting_send(const Context *context, Submission *submission) {
    Verdict verdict;
    Error error;
    if (!submit_send(&context->workspace, submission, &verdict, &error)) return tell_error(&error);
    return verdict.kind == VERDICT_WRONG ? tell_wrong(context, submission, &verdict)
                                         : tell_right(context, submission);
}

ExitStatus submitting_ask_and_send(const Context *context, Submission *submission) {
    Error error;
    return confirm_despite_warnings(submission, &error) ? submitting_send(context, submission)
                                                        : tell_error(&error);
}

ExitStatus submitting_result(const Context *context, const Build *build, const Result *result,
                             const SolveOptions *options, Submission *submission) {
    Error error;
    return submission_take_computed(&context->workspace, build, result, options, submission, &error)
               ? submitting_ask_and_send(context, submission)
               : tell_error(&error);
}
