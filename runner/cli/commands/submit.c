#include "cli/commands.h"
#include "cli/solving.h"
#include "cli/stop.h"
#include "cli/submitting.h"

// Whether the only operand is more likely an answer than a puzzle.
static bool lacks_puzzle(const Context *context) {
    Words operands = context->args->operands;
    PuzzleId id;
    return operands.len == 1 && !str_contains(operands.items[0], "/") &&
           (!puzzle_id_parse(operands.items[0], &id) ||
            (id.name && modules_of(&context->catalogue, id).len == 0));
}

// A day is needed only for an answer: the last star can be claimed without one.
static bool prepare(const Context *context, PuzzleId id, Submission *submission, Error *error) {
    const Args *args = context->args;
    const Workspace *workspace = &context->workspace;
    SubmitOptions options = submitting_options(args);
    if (args->operands.len == 2) {
        if (args_has(args, OPT_VARIANT)) stop_usage("give an answer or --variant, not both");
        return submission_open_typed(workspace, id, options,
                                     str_trim(str_of(args->operands.items[1])), submission, error);
    }
    if (!submission_open(workspace, id, options, submission, error)) return false;
    if (!submission_needs_answer(submission)) return submission_check(submission, error);
    return submission_compute(workspace, select_variants(context, id).items,
                              solving_options(context), submission, error);
}

static int submit(const Args *args) {
    Context context = select_context(args);
    if (lacks_puzzle(&context))
        stop_usage(
            "'%s' is not a day: the puzzle comes before the answer, as in 'aoc submit 12 ANSWER'",
            args->operands.items[0]);
    PuzzleId id = select_first_puzzle(&context);
    Submitter submitter = submitting_start(&context, solving_options(&context));
    Submission submission = {0};
    Error error;
    if (prepare(&context, id, &submission, &error))
        return (int)submitting_ask_and_send(&submitter, &submission);
    ExitStatus status = submitting_fail(&submitter, &submission, error);
    if (submission_is_wrong(&submission))
        submitting_take_opinion(&submitter, &submission, OPINION_BRIEF);
    return (int)status;
}

const Command command_submit = {
    .name = "submit",
    .operands = "[PUZZLE [ANSWER]]",
    .most_operands = 2,
    .summary = "send an answer to the site",
    .description = "Sends an answer to the first unsolved part: the one given, or else what the\n"
                   "day computes from your input. One that is known to be wrong is not sent.\n"
                   "Exits with 0 if accepted, 1 if wrong or refused, and 3 if not judged.",
    .options =
        (const Option[]){
            {OPT_PART, "1|2", "that part"},
            OPTION_WAIT,
            OPTION_FORCE,
            OPTION_VARIANT,
            OPTION_CHECKS,
            OPTION_NO_CHECKS,
            OPTION_YEAR,
            OPTION_OFFLINE,
            {0},
        },
    .run = submit,
};
