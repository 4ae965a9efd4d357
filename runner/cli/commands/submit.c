#include "cli/commands.h"
#include "cli/solving.h"
#include "cli/stop.h"
#include "cli/submitting.h"
#include "report/remarks.h"

static Submission start(const Context *context, PuzzleId id) {
    SubmitOptions options = submitting_options(context->args);
    Case own;
    Error error;
    if (!submission_own_case(&context->workspace, id, &own, &error)) stop(&error);
    return submission_start(&context->workspace, id, &own, options);
}

static ExitStatus submit_typed(const Context *context, PuzzleId id, Str answer) {
    Error error;
    if (args_has(context->args, OPT_VARIANT)) stop_usage("give an answer or --variant, not both");
    if (!submit_check_form(answer, &error)) stop(&error); // before the input is fetched for it
    Submission submission = start(context, id);
    if (!submission_take_typed(&submission, answer, &error)) stop(&error);
    return submitting_send(context, &submission);
}

static ExitStatus submit_computed(const Context *context, PuzzleId id) {
    Submission submission = start(context, id);
    if (!submission_needs_answer(&submission)) {
        Error error;
        if (!submission_check(&submission, &error)) stop(&error);
        return submitting_send(context, &submission);
    }
    SolveOptions options = solving_options(context);
    options.parts = submission.part;
    Build build =
        compile_module(&context->workspace, select_variants(context, id).items, options.build);
    Result result = solve(&context->workspace, &build, &submission.own, &options);
    remarks_say_warnings(result.parts[0].warnings);
    if (!result.parts[0].answer.data) remarks_say((Results){&result, 1}, true);
    return submitting_result(context, &build, &result, &options, &submission);
}

// Whether the only operand is more likely an answer than a puzzle.
static bool lacks_puzzle(const Context *context) {
    Words operands = context->args->operands;
    PuzzleId id;
    return operands.len == 1 && !str_contains(operands.items[0], "/") &&
           (!puzzle_id_parse(operands.items[0], &id) ||
            (id.name && modules_of(&context->catalogue, id).len == 0));
}

static int submit(const Args *args) {
    Context context = select_context(args);
    if (lacks_puzzle(&context))
        stop_usage(
            "'%s' is not a day: the puzzle comes before the answer, as in 'aoc submit 12 ANSWER'",
            args->operands.items[0]);
    PuzzleId id = select_first_puzzle(&context);
    return (int)(args->operands.len == 2
                     ? submit_typed(&context, id, str_trim(str_of(args->operands.items[1])))
                     : submit_computed(&context, id));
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
            {0},
        },
    .run = submit,
};
