#include "cli/commands.h"
#include "cli/solve.h"
#include "cli/stop.h"
#include "cli/submit_result.h"
#include "report/remarks.h"
#include "site/inputs.h"
#include "workspace/events.h"

// Even an answer that is typed needs the input, which the verdict is filed under.
static Case own_case(const Context *context, PuzzleId id) {
    const Workspace *workspace = &context->workspace;
    Case own = case_of_user(workspace, id, OWN_CASE);
    Error error;
    if (!events_check_open(workspace, id, &error) || !site_fetch_input(workspace, id, &error) ||
        !case_read(&own, &error))
        stop(&error);
    return own;
}

static bool put_answer(Submission *submission, Str answer, Error *error) {
    bool is_out_of_place = submission->is_last_star && !str_eq(answer, submission->answer);
    submission->is_last_star &= !is_out_of_place;
    submission->answer = answer;
    return !is_out_of_place || submission->force ||
           submit_refuse(error,
                         "the final day has no second answer; 'aoc submit %s --part 2' "
                         "claims the last star",
                         puzzle_id_text(submission->id));
}

static ExitStatus submit_typed(const Context *context, PuzzleId id, Str answer) {
    Error error;
    if (args_has(context->args, "variant")) stop_usage("give an answer or --variant, not both");
    if (!submit_check_form(answer, &error)) stop(&error);
    Case own = own_case(context, id);
    Submission submission = deliver_prepare(context, id, &own);
    if (!put_answer(&submission, answer, &error)) stop(&error);
    return deliver(context, &submission);
}

static ExitStatus submit_computed(const Context *context, PuzzleId id) {
    Case own = own_case(context, id);
    Submission submission = deliver_prepare(context, id, &own);
    if (submission.is_last_star || submit_is_solved(&own, submission.part))
        return deliver(context, &submission);
    SolveOptions options = solve_options(context, false);
    options.parts = submission.part;
    Result result = solve(context, select_variants(context, id).items, &own, &options);
    if (!result.parts[0].answer.data) remarks_say((Results){&result, 1}, true);
    return submit_result(context, &result);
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
    args_int(args, "part", 1, 2, 0); // a mistake here should cost no request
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
            {"part", "1|2", "that part"},
            OPTION_WAIT,
            OPTION_FORCE,
            OPTION_VARIANT,
            OPTION_YEAR,
            {0},
        },
    .run = submit,
};
